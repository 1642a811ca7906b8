package privacy

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/reference"
	"dshgen/generator/internal/shell"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// largestFollowed bounds the files that are read for further paths. A larger script is a bundle, and imports nothing.
const largestFollowed = 1 << 20

var (
	// pathWord is a path, with the variable or the ~ that it starts from.
	pathWord = regexp.MustCompile(`(\$\{[^{}\s]+\}["']?/|\$\w+["']?/|\{\w+\}/|<[\w-]+>/|~/)?([\pL\pN_./@+-]+)`)
	// ownVariable matches a variable that names one of the plugin's folders, unless userVariable matches it too.
	ownVariable  = regexp.MustCompile(`(?i)plugin|skill|extension|baseDir|script`)
	userVariable = regexp.MustCompile(`(?i)project|workspace|pwd|cwd|home|data|tmp|~`)

	codeExtensions = strings.Fields(`.js .mjs .cjs .ts .mts .py .rb .pl .sh .bash .ps1 .cmd .wasm .node .so`)
	// resourceExtensions are those of files that a script is assumed to read. Any other file that it names may be one
	// that it writes.
	resourceExtensions = strings.Fields(`.json .yaml .yml .toml .md .html .css`)
)

// needs follows paths from a plugin's documents, hooks and servers, through the pages and scripts that they name.
type needs struct {
	tree  *source.Tree
	own   folderKind
	found map[string]bool
}

func needed(port *spec.Spec, tree *source.Tree, inventory *dialect.Inventory, documents []dialect.Document, own folderKind) map[string]bool {
	n := &needs{tree: tree, own: own, found: map[string]bool{}}
	for _, document := range documents {
		n.found[document.Path] = true
	}
	for _, document := range documents {
		n.readPage(document.Body, path.Join(document.Dir, path.Base(document.Path)))
	}
	for _, hook := range inventory.Hooks {
		if port.Hooks.On {
			n.readCommand(string(hook.Options["args"]))
			shell.ReplaceWords(hook.Command, func(word shell.Word) string {
				n.readCommand(word.Text)
				return word.Source
			})
			n.readCommand(hook.Command)
		}
	}
	var running []dialect.Server
	if port.MCP.Given {
		running = inventory.Servers
	}
	if port.LSP {
		running = slices.Concat(running, inventory.LanguageServers)
	}
	for _, server := range running {
		n.readServer(server.Dir, slices.Concat([]string{server.Command}, server.Args, slices.Collect(maps.Values(server.Env))))
	}
	for _, entry := range port.MCP.Value.Servers {
		words := append([]string{entry.Value.Command}, entry.Value.Args...)
		for _, variable := range entry.Value.Env {
			words = append(words, variable.Value)
		}
		n.readServer(entry.Value.Cwd, words)
	}
	return n.found
}

func (n *needs) readServer(dir string, words []string) {
	dir = path.Clean("/" + dir[strings.LastIndexByte(dir, '}')+1:])[1:]
	for _, word := range words {
		n.readCommand(word, dir)
	}
}

// readCommand reads a command, or one word of it.
func (n *needs) readCommand(text string, bases ...string) {
	wanted := func(name string, _ bool) bool {
		if n.own != plugin {
			return n.isProgram(name) // The other files there are the command's input, not part of the plugin.
		}
		return path.Ext(name) != ".log" // A log is a file that the command writes.
	}
	if variable, rest, ok := strings.Cut(text, "}/"); ok && !userVariable.MatchString(variable) && wanted(rest, true) {
		n.take(rest, false, "") // A word may have spaces in it.
	}
	n.eachPath(text, append(bases, ""), wanted)
}

// readPage follows the paths in a page. It skips a bare name at the plugin's root, which more likely means a file of
// the user's.
func (n *needs) readPage(text, file string) {
	bases := reference.Bases(file)
	for _, link := range reference.Find(text) {
		if link.Link {
			n.take(link.Path, false, bases[0])
		}
	}
	n.eachPath(text, bases, func(name string, isAnchored bool) bool {
		switch {
		case n.own == plugin:
			return isAnchored || strings.Contains(name, "/")
		case n.own == project && !inHostFolder(name):
			return false // In DSH the page is read in the user's project, and the path leads there.
		}
		return n.isProgram(name) || isPage(name) && strings.Contains(name, "/") || bases[0] != "" && strings.HasPrefix(name, bases[0]+"/")
	})
}

func (n *needs) readScript(text, file string) {
	n.eachPath(text, reference.Bases(file), func(name string, _ bool) bool {
		isResource := slices.Contains(resourceExtensions, path.Ext(name)) && (n.own == plugin || strings.HasPrefix(name, path.Dir(file)+"/"))
		return (n.isProgram(name) || isResource) && (n.own != project || inHostFolder(name) || !inHostFolder(file))
	})
}

// eachPath marks as needed the files that a text names and that wanted accepts. A path is anchored if it starts from a
// variable for the plugin's folder; only such a path, in a plugin, may name a whole folder.
func (n *needs) eachPath(text string, bases []string, wanted func(name string, isAnchored bool) bool) {
	for _, match := range pathWord.FindAllStringSubmatch(text, -1) {
		start, word := match[1], strings.TrimRight(match[2], ".")
		isUsers := userVariable.MatchString(start)
		isAnchored := ownVariable.MatchString(start) && !isUsers
		if n.own == home && inHostFolder(word) {
			_, word, _ = strings.Cut(word, "/")
		} else if isUsers && !inHostFolder(word) || start == "" && !strings.ContainsAny(word, "./") {
			continue
		}
		for _, ending := range []string{"", ".js", "/index.js"} {
			if name, _, ok := reference.Resolve(n.tree.Files, word+ending, bases...); ok && wanted(name, isAnchored) {
				n.take(name, isAnchored && n.own == plugin && !slices.Contains(bases, name), "")
			}
		}
	}
}

func (n *needs) take(name string, mayBeFolder bool, base string) {
	name = path.Join(base, name)
	if file, ok := n.tree.Files.Find(name); ok {
		n.takeFile(file)
	} else if mayBeFolder && name != "." && name != "" {
		for _, file := range n.tree.Files.Under(name) {
			n.takeFile(file)
		}
	}
}

func (n *needs) takeFile(file fileset.File) {
	if n.found[file.Path] {
		return
	}
	n.found[file.Path] = true
	if isCode(file.Path) {
		n.takeModules(file.Path)
	}
	if file.Size > largestFollowed || !isPage(file.Path) && !n.isProgram(file.Path) {
		return
	}
	text, _ := n.tree.Text(file.Path) // A binary file names no path.
	if isPage(file.Path) {
		n.readPage(text, file.Path)
	} else {
		n.readScript(text, file.Path)
	}
}

// takeModules marks as needed what a script may import without spelling out a path: the code in its folder, and the
// package.json that tells Node how to read it.
func (n *needs) takeModules(script string) {
	bases := reference.Bases(script)
	if manifest, _, ok := reference.Resolve(n.tree.Files, "package.json", bases...); ok && path.Ext(script) == ".js" {
		n.found[manifest] = true
	}
	if folder := bases[0] + "/"; bases[0] != "" && !n.found[folder] && !slices.Contains(hostFolders(), bases[0]) {
		n.found[folder] = true
		for _, file := range n.tree.Files.Under(bases[0]) {
			if isCode(file.Path) {
				n.takeFile(file)
			}
		}
	}
}

func (n *needs) isProgram(name string) bool {
	file, _ := n.tree.Files.Find(name)
	return isCode(name) || file.Executable && path.Ext(name) == ""
}

func isCode(name string) bool { return slices.Contains(codeExtensions, path.Ext(name)) }
func isPage(name string) bool { return path.Ext(name) == ".md" }

// IsScript reports whether a file's name marks it as code.
func IsScript(name string) bool { return isCode(name) }

// NeededBy picks, among files of a source host's home, a script and what it needs.
func NeededBy(files fileset.Set, script string) fileset.Set {
	n := &needs{tree: &source.Tree{Files: files}, own: home, found: map[string]bool{}}
	n.take(script, false, "")
	return slices.DeleteFunc(slices.Clone(files), func(file fileset.File) bool { return !n.found[file.Path] || IsCredential(file) })
}
