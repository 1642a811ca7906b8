package setup

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/privacy"
)

const readByDSH = "DSH reads it by itself"

// deepestSkill is how many folders down a skill may lie.
const deepestSkill = 4

func (g *gathering) takeDocuments() {
	g.noteWhatDSHReads()
	folders := g.host.Home.Folders
	for _, from := range slices.Sorted(maps.Keys(folders)) {
		to := folders[from]
		if to == "skills" {
			g.takeSkills(g.path(from), to, 1)
			continue
		}
		extensions := append([]string{".md"}, g.host.Layout.Extensions[to]...)
		if to == g.host.Layout.Workflows {
			extensions = []string{".js", ".mjs"}
		}
		for _, file := range moved(to, g.documentFiles(g.path(from), extensions, true)) {
			g.addOnce(file.Path, file, file)
		}
	}
}

// noteWhatDSHReads marks the skills and instructions in DSH's own places as carried.
func (g *gathering) noteWhatDSHReads() {
	home := g.user().parent()
	roots := []string{
		cmp.Or(os.Getenv("DSH_AGENTS_HOME"), filepath.Join(userHome(), ".agents")), filepath.Join(home, ".agents"),
		cmp.Or(os.Getenv("DSH_HOME"), filepath.Join(userHome(), ".dsh")),
	}
	var names []string
	for _, root := range roots {
		names = append(names, filepath.Join(root, "AGENTS.md"))
	}
	if g.project {
		roots = append(roots, filepath.Join(g.parent(), ".agents"), filepath.Join(g.parent(), ".dsh"))
		names = append(names, filepath.Join(g.parent(), "AGENTS.md"), filepath.Join(g.parent(), "CLAUDE.md"))
	}
	for _, root := range roots {
		for _, skill := range subfolders(filepath.Join(root, "skills")) {
			names = append(names, filepath.Join(root, "skills", skill, "SKILL.md"))
		}
	}
	for _, name := range names {
		if file, ok := diskFile(name, name); ok {
			g.carried[digestOf(file)] = readByDSH
		}
	}
}

func digestOf(file fileset.File) [sha256.Size]byte {
	if file.Size > limit.DocumentBytes {
		return sha256.Sum256([]byte(file.Disk))
	}
	data, _ := file.Read() // Copying reports a file that cannot be read.
	return sha256.Sum256(bytes.TrimSpace(data))
}

// addOnce adds a document's files, unless DSH will have that document already. It reports whether it did.
func (g *gathering) addOnce(name string, document fileset.File, files ...fileset.File) bool {
	isFirst := g.isFirst(name, digestOf(document))
	if isFirst {
		g.add(files...)
	}
	return isFirst
}

// isFirst notes that a document or a server is carried. If DSH will have it already, it is left out instead.
func (g *gathering) isFirst(name string, digest [sha256.Size]byte) bool {
	own := "it comes with " + g.item.Name
	if reason := g.carried[digest]; reason != "" && reason != own {
		g.leaveOut(Identity{}, name, reason)
		return false
	}
	g.carried[digest] = own
	return true
}

func (g *gathering) takeSkills(dir, to string, depth int) {
	for _, name := range subfolders(dir) {
		folder, as := filepath.Join(dir, name), path.Join(to, name)
		document, isSkill := skillFile(folder)
		switch {
		case g.host.Home.Plugins.Loose == "skills" && exists(filepath.Join(folder, g.host.Layout.Manifest)):
		case !isSkill && !g.host.Layout.ShallowSkills && depth < deepestSkill:
			g.takeSkills(folder, as, depth+1)
		case !isSkill:
		case g.item.Disabled.Skill(name):
			g.leaveOut(Identity{}, as, "it is disabled")
		default:
			if files, ok := g.publicFiles(folder, ""); ok {
				document.Path = path.Join(as, "SKILL.md")
				files = slices.DeleteFunc(files, func(file fileset.File) bool { return strings.EqualFold(file.Path, "SKILL.md") })
				g.addOnce(as, document, append(moved(as, files), document)...)
			}
		}
	}
}

func skillFile(folder string) (fileset.File, bool) {
	entries, _ := os.ReadDir(folder) // A folder that cannot be listed shows no skill.
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), "SKILL.md") {
			return diskFile(entry.Name(), filepath.Join(folder, entry.Name()))
		}
	}
	return fileset.File{}, false
}

func (g *gathering) takeInstructions() {
	for _, choices := range g.places().Instructions {
		names := strings.Split(choices, "|")
		i := slices.IndexFunc(names, func(name string) bool { return exists(g.path(name)) })
		if i < 0 {
			continue
		}
		// A project's own file is told from the one in the source host's folder.
		as := strings.Replace(strings.Replace(names[i], "../.", "../", 1), "../", "project-", 1)
		files := moved(as, g.documentFiles(g.path(names[i]), []string{".md"}, true))
		if file, ok := diskFile(strings.TrimSuffix(as, ".md")+".md", g.path(names[i])); ok {
			files = fileset.Set{file}
		}
		for _, file := range files {
			if digestOf(file) != sha256.Sum256(nil) && g.addOnce(path.Join(filepath.Base(g.dir), names[i], strings.TrimPrefix(file.Path, as)), file, file) {
				g.item.Instructions = append(g.item.Instructions, file.Path)
				g.takeImports(file, filepath.Dir(g.path(path.Join(names[i], strings.TrimPrefix(file.Path, as)))))
			}
		}
	}
}

var importedPage = regexp.MustCompile(`(?m)(?:^|\s)@((?:~/)?[\w./-]+\.md)\b`)

// takeImports adds the pages of the source host's folder that an instruction takes in with @. A project's other files
// stay where they are, for the model to read as they are then.
func (g *gathering) takeImports(instruction fileset.File, dir string) {
	data, _ := instruction.Read() // Copying reports a file that cannot be read.
	text := string(data)
	for _, match := range importedPage.FindAllStringSubmatch(text, -1) {
		name := expandTilde(match[1])
		if !filepath.IsAbs(name) {
			name = filepath.Join(dir, name)
		}
		as, isInside := under(g.dir, name)
		page, ok := diskFile(as, name)
		if !isInside || !ok || page.Size > limit.DocumentBytes || privacy.IsCredential(page) {
			continue
		}
		if relative, err := filepath.Rel(path.Dir(instruction.Path), as); err == nil && filepath.ToSlash(relative) != path.Clean(match[1]) {
			text = strings.ReplaceAll(text, "@"+match[1], "@"+filepath.ToSlash(relative))
			g.add(fileset.Text(instruction.Path, text))
		}
		if _, isTaken := g.item.Files.Find(as); !isTaken {
			g.add(page)
			g.takeImports(page, filepath.Dir(name))
		}
	}
}
