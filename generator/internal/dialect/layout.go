package dialect

import (
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/sourcehost"
)

// detect finds the source host of a plugin that the given marketplace entries point at.
func detect(files fileset.Set, entries []Entry) *sourcehost.Host {
	for _, host := range sourcehost.All() {
		listed := slices.ContainsFunc(entries, func(entry Entry) bool { return entry.Dialect == host.Name })
		if listed || isManifest(files, host.Layout.Manifest, host.Layout) {
			return host
		}
	}
	return detectByShape(files)
}

// isManifest reports whether the file called name is a manifest of the layout. A broken one counts, so that it is reported.
func isManifest(files fileset.Set, name string, layout sourcehost.Layout) bool {
	if layout.Schema == "" || !has(files, name) {
		return has(files, name)
	}
	text, _ := (&source.Tree{Files: files}).Text(name) // What is not text names no schema.
	return strings.Contains(text, `"`+layout.Schema)
}

// detectByShape guesses the source host of a folder that has no manifest.
func detectByShape(files fileset.Set) *sourcehost.Host {
	skills := scanSkills(files)
	for _, host := range sourcehost.All() {
		policy := host.Layout.SkillPolicy
		lacksPolicy := func(skill string) bool { return !has(files, path.Join(folderOf(skill), policy)) }
		if policy != "" && len(skills) > 0 && !slices.ContainsFunc(skills, lacksPolicy) {
			return host
		}
	}
	switch signed := detectBySigns(files); {
	case slices.ContainsFunc(skills, func(skill string) bool { return folderOf(skill) == "" }):
		return sourcehost.Skills // Its agents and commands folders are the skill's own material.
	case signed != nil:
		return signed
	case slices.ContainsFunc(skills, func(skill string) bool { return !strings.HasPrefix(skill, ".") }):
		return sourcehost.Skills
	}
	for _, host := range sourcehost.All() {
		if project := host.Layout.Project; project != "" && holdsDocuments(host.Layout, files, project) {
			return host
		}
	}
	if len(skills) > 0 {
		return sourcehost.Skills
	}
	return sourcehost.None
}

// detectBySigns returns the source host whose sign among the files has the greatest weight, or nil.
func detectBySigns(files fileset.Set) (found *sourcehost.Host) {
	heaviest := 0
	for _, host := range sourcehost.All() {
		for _, sign := range host.Layout.Signs {
			present := sign.Extension == "" && has(files, sign.Path) || sign.Extension != "" && holds(files, sign.Path, sign.Extension)
			if present && (found == nil || sign.Weight > heaviest) {
				found, heaviest = host, sign.Weight
			}
		}
	}
	return found
}

// holdsDocuments reports whether dir has any of the layout's document folders.
func holdsDocuments(layout sourcehost.Layout, files fileset.Set, dir string) bool {
	for folder, extensions := range layout.Extensions {
		if holds(files, path.Join(dir, folder), extensions...) {
			return true
		}
	}
	return len(skillFiles(files.Under(path.Join(dir, "skills")))) > 0
}

func has(files fileset.Set, name string) bool {
	_, ok := files.Find(name)
	return ok
}

func holds(files fileset.Set, dir string, extensions ...string) bool {
	return slices.ContainsFunc(files.Under(dir), func(file fileset.File) bool { return hasExtension(file.Path, extensions) })
}

func hasExtension(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// folderOf is path.Dir with "" for the root.
func folderOf(name string) string {
	dir, _ := path.Split(name)
	return strings.TrimSuffix(dir, "/")
}

// inside cleans a path that a manifest gives from dir. It reports false if the path leaves the root.
func inside(dir, declared string) (string, bool) {
	declared = strings.ReplaceAll(declared, `\`, "/")
	for _, root := range sourcehost.Gather(func(h *sourcehost.Host) []string { return h.Variables.Root }) {
		declared = strings.TrimPrefix(declared, "${"+root+"}/")
	}
	joined := path.Join(dir, declared)
	if joined == "." {
		joined = ""
	}
	return joined, !path.IsAbs(declared) && joined != ".." && !strings.HasPrefix(joined, "../")
}
