package dialect

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/sourcehost"
)

// strayFolder matches folders of copies, samples and tooling, which never hold the skills that a repository offers.
var strayFolder = regexp.MustCompile(`(?i)(?:^|/)(?:\.[^/]+|node_modules|vendor|dist|docs?|tests?|__tests__|testdata|fixtures|examples?|templates?)/`)

// pageFolder matches folders of other kinds of document, one of which may well be called skill.md.
var pageFolder = regexp.MustCompile(`(?:^|/)(?:commands|agents|rules|docs|references)/`)

func isSkillFile(name string) bool {
	base := path.Base(name)
	return base == "SKILL.md" || strings.EqualFold(base, "SKILL.md") && !pageFolder.MatchString(name)
}

func skillFiles(files fileset.Set) []string {
	var names []string
	for _, file := range files {
		// SKILL.md sorts before skill.md, and wins where a folder has both.
		if isSkillFile(file.Path) && (path.Base(file.Path) == "SKILL.md" || !has(files, path.Join(folderOf(file.Path), "SKILL.md"))) {
			names = append(names, file.Path)
		}
	}
	return names
}

// skillAt returns the skill file directly in dir, as a list of one or none.
func skillAt(files fileset.Set, dir string) []string {
	return slices.DeleteFunc(skillFiles(files.Under(dir)), func(name string) bool { return folderOf(name) != dir })
}

// outermost drops the skills that lie inside another, which are usually its reference pages.
func outermost(skills []string) []string {
	folders := folderSet(skills)
	return slices.DeleteFunc(skills, func(skill string) bool { return enclosing(folderOf(skill), folders) != "" })
}

func folderSet(names []string) map[string]bool {
	folders := make(map[string]bool, len(names))
	for _, name := range names {
		folders[folderOf(name)] = true
	}
	return folders
}

// enclosing returns the nearest of folders that lies above name. The root does not count.
func enclosing(name string, folders map[string]bool) string {
	dir := folderOf(name)
	for dir != "" && !folders[dir] {
		dir = folderOf(dir)
	}
	return dir
}

// scanSkills finds the skills of a folder that has no manifest to say where they are.
func scanSkills(files fileset.Set) []string {
	if found := skillFiles(files.Under("skills")); len(found) > 0 {
		return outermost(append(skillAt(files, ""), found...))
	}
	found := slices.DeleteFunc(skillFiles(files), func(name string) bool {
		// A skill may itself be called docs or test.
		return strings.HasPrefix(name, ".") || strayFolder.MatchString(folderOf(name))
	})
	if len(found) > 0 {
		return outermost(found)
	}
	for _, project := range projectFolders() {
		if found := skillFiles(files.Under(project + "/skills")); len(found) > 0 {
			return outermost(found)
		}
	}
	return nil
}

// projectFolders lists where a repository may keep skills for its own use, the preferred first. The folder that source
// hosts share comes second, and those of programs that gen does not describe come last.
func projectFolders() []string {
	own := sourcehost.Gather(func(h *sourcehost.Host) []string { return []string{h.Layout.Project} })
	return append(slices.Insert(own, 1, ".agents"), ".github", ".opencode")
}

// findSkills returns the skill files that the source host would load.
func (r *reader) findSkills() []string {
	if !r.manifest.exists() {
		return scanSkills(r.files)
	}
	declared := r.manifest.all("skills")
	if r.manifest.exclusive {
		declared = []value{r.manifest.entry.get("skills")}
	}
	var found []string
	for _, place := range r.declaredPaths("skills", declared...) {
		found = append(found, r.skillsIn(place, true)...)
	}
	if len(declared) == 0 || r.host.Layout.Additive && !r.manifest.exclusive {
		found = append(found, r.skillsIn("skills", len(declared) == 0)...)
	}
	if len(found) == 0 && len(declared) == 0 {
		// The plugin is one skill, or keeps its skills at the top.
		return slices.DeleteFunc(scanSkills(r.files), func(name string) bool { return strings.Count(name, "/") > 1 })
	}
	return found
}

// skillsIn reads a place that is one skill or a folder of them. Some source hosts look only one level down; deep lets a
// folder that has nothing at that level be searched further.
func (r *reader) skillsIn(place string, deep bool) []string {
	if has(r.files, place) {
		return slices.DeleteFunc([]string{place}, func(name string) bool { return !hasExtension(name, []string{".md"}) })
	}
	own := skillAt(r.files, place)
	if len(own) > 0 && place != "skills" {
		return own
	}
	all := outermost(slices.DeleteFunc(skillFiles(r.files.Under(place)), func(name string) bool {
		return folderOf(name) == place || place == "" && strayFolder.MatchString(folderOf(name))
	}))
	direct := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return folderOf(folderOf(name)) != place })
	if r.host.Layout.ShallowSkills && (len(direct) > 0 || !deep) {
		return append(own, direct...)
	}
	return append(own, all...)
}

// shareSkillFolders gives an agent the folder of the skill that holds it or a copy of it, because that
// is the folder its relative references were written for.
func (r *reader) shareSkillFolders() {
	skills := r.inventory.Of(Skill)
	for i, agent := range r.inventory.Documents {
		if agent.Kind != Agent {
			continue
		}
		original, _ := r.files.Find(agent.Path)
		isCopy := func(file fileset.File) bool { return file.Path == agent.Path || sameBytes(file, original) }
		for _, skill := range skills {
			if skill.Dir != "" && slices.ContainsFunc(r.files.Under(skill.Dir), isCopy) {
				r.inventory.Documents[i].Dir = skill.Dir
				break
			}
		}
	}
}

func sameBytes(a, b fileset.File) bool {
	if a.Size != b.Size {
		return false
	}
	first, firstErr := a.Read()
	second, secondErr := b.Read()
	return firstErr == nil && secondErr == nil && slices.Equal(first, second)
}
