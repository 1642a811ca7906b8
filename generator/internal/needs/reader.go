package needs

import (
	_ "embed"
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/charset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/reference"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/shell"
)

// largestRead bounds a file that is read. A larger script is a bundle, which holds its own dependencies.
const largestRead = 1 << 20

var (
	//go:embed common-programs.txt
	commonProgramList string
	commonPrograms    = strings.Fields(commonProgramList)
	// desktopPrograms are the common ones that only one system's desktop has.
	desktopPrograms = []string{"notify-send", "open", "osascript", "pbcopy", "pbpaste", "powershell", "powershell.exe", "xdg-open"}

	programName  = regexp.MustCompile(`^[a-z][a-z0-9.+-]*$`)
	variableName = regexp.MustCompile(`^[A-Z][A-Z0-9_]*$`)
	shebang      = regexp.MustCompile(`^#!\s*(?:\S*/)?(?:env\s+(?:-S\s+)?)?([\w.+-]+)`)
	installer    = regexp.MustCompile(`\b(?:(?:npm|pnpm|yarn|bun)\W{1,6}(?:install|ci|i)|uv\W{1,6}(?:sync|venv)|-m\W{1,4}venv)\b`)
)

// reader follows a plugin's commands and documents to its scripts, and those to the scripts that they use.
type reader struct {
	Input
	found Needs
	// unattended is set while the scripts of hooks and servers are read.
	unattended bool
	seen       map[string]bool
	// own holds what shell scripts define or look for. One script may define it for another.
	own map[string]bool
	// pythonNames holds the name of each Python file, less its ending, and of each folder above one.
	pythonNames map[string]bool
	// fileNames holds the last part of each file's path.
	fileNames map[string]bool
}

func newReader(in Input) *reader {
	r := &reader{
		Input: in, found: Needs{Modules: map[string][]string{}},
		seen: map[string]bool{}, own: map[string]bool{}, pythonNames: map[string]bool{}, fileNames: map[string]bool{},
	}
	for _, file := range in.Files {
		r.fileNames[path.Base(file.Path)] = true
		if module, isPython := strings.CutSuffix(file.Path, ".py"); isPython {
			for name := range strings.SplitSeq(module, "/") {
				r.pythonNames[name] = true
			}
		}
	}
	return r
}

func (r *reader) result() Needs {
	provided := Programs(r.Files)
	r.found.Programs = slices.DeleteFunc(r.found.Programs, func(use Use) bool {
		// A script picks among a desktop's programs by the system that it is on, and a hook's own line does not.
		isCommon := slices.Contains(commonPrograms, use.Name) && (use.File != "" || !slices.Contains(desktopPrograms, use.Name))
		return r.own[use.Name] || !programName.MatchString(use.Name) || isCommon ||
			slices.Contains(provided, use.Name) || strings.HasPrefix(use.Name, "python3.") || languageOf(use.Name, "") != unknown
	})
	r.found.Secrets = slices.DeleteFunc(r.found.Secrets, func(use Use) bool {
		return r.own[use.Name] || !variableName.MatchString(use.Name) || !secret.IsStripped(use.Name) ||
			strings.HasPrefix(use.Name, "CLAUDE_PLUGIN_OPTION_")
	})
	return r.found
}

// script is a text that is being read.
type script struct {
	path, text string
	// use gives a need at an offset of the text.
	use func(name string, offset int) Use
}

func (r *reader) open(file fileset.File) (script, bool) {
	if file.Size > largestRead {
		return script{}, false
	}
	data, _ := file.Read() // The payload stage reports a file that cannot be read.
	text, err := charset.Decode(r.Name(file.Path), data)
	var lines *diag.Lines
	return script{file.Path, text, func(name string, offset int) Use {
		if lines == nil {
			lines = diag.NewLines(r.Name(file.Path), text)
		}
		at := lines.Offset(offset)
		at.Text = "" // A script's line may hold a credential, or be a whole minified program.
		return Use{Name: name, File: file.Path, At: at, Unattended: r.unattended}
	}}, err == nil
}

func (r *reader) readHooks() {
	for _, hook := range r.Inventory.Hooks {
		if hook.Deselection(r.Spec) != "" || len(r.Inventory.MissingOptIns(r.Spec, hook)) > 0 {
			continue
		}
		var args []string
		_ = json.Unmarshal(hook.Options["args"], &args) // The hooks feature reports arguments that are no list.
		r.readCommand(hook.Command, args, path.Dir(hook.Owner), hook.At)
	}
}

func (r *reader) readServers() {
	for _, server := range r.Inventory.Servers {
		use := r.Spec.MCP.Value.Use
		if r.Spec.MCP.On && (len(use) == 0 || slices.Contains(use, server.Name) || slices.Contains(use, server.Upstream)) {
			r.readCommand(server.Command, server.Args, server.Dir, server.At)
		}
	}
}

func (r *reader) readCommand(command string, args []string, dir string, at diag.Pos) {
	for _, arg := range args {
		command += " " + shell.Quote(arg)
	}
	at.Text = ""
	line := script{text: command, use: func(name string, _ int) Use { return Use{Name: name, At: at, Unattended: true} }}
	r.readShell(line)
	r.followPaths(command, []string{path.Clean("/" + dir[strings.LastIndexByte(dir, '}')+1:])[1:], ""}, func(string, []string) bool { return true })
	if packageRunner.MatchString(command) && strings.Contains(command+dir, "${") {
		r.found.OwnFolder = append(r.found.OwnFolder, line.use("has a package manager work in the plugin's folder", 0))
	}
}

var packageRunner = regexp.MustCompile(`\b(?:(?:npm|pnpm|yarn|bun)\s.*--(?:cwd|prefix|dir)|uv\s.*--(?:directory|project))\b`)

func (r *reader) readScript(name string) {
	file, ships := r.Files.Find(name)
	if !ships || r.seen[name] {
		return
	}
	r.seen[name] = true
	s, ok := r.open(file)
	if !ok {
		return
	}
	interpreter := ""
	if found := shebang.FindStringSubmatch(s.text); found != nil {
		interpreter = found[1]
		r.found.Programs = append(r.found.Programs, s.use(interpreter, 0))
	}
	language := languageOf(name, interpreter)
	if language == unknown {
		return
	}
	if _, ships := r.Files.Find(file.LinkTarget()); ships {
		r.found.OwnFolder = append(r.found.OwnFolder, s.use("is a symbolic link, which a package cannot hold", 0))
		r.readScript(file.LinkTarget())
		return
	}
	switch language {
	case python:
		r.readPython(s)
	case javaScript, typeScript:
		r.readJavaScript(s, language)
	default:
		r.readShell(s)
		r.followPaths(s.text, reference.Bases(name), func(string, []string) bool { return true })
	}
	if language == typeScript {
		r.found.OwnFolder = append(r.found.OwnFolder, s.use("is TypeScript, which Node refuses to run below node_modules", 0))
	} else if at := strings.Index(s.text, "node_modules"); at >= 0 {
		r.found.OwnFolder = append(r.found.OwnFolder, s.use("looks for node_modules, and an installed package lies inside one", at))
	}
}

func (r *reader) readShell(s script) {
	outline := shell.OutlineOf(s.text)
	for _, name := range outline.Own {
		r.own[name] = true
	}
	for _, command := range outline.Commands {
		r.found.Programs = append(r.found.Programs, s.use(command.Name, command.Offset))
		r.readScript("bin/" + command.Name)
		if line, _, _ := strings.Cut(s.text[command.Offset:], "\n"); r.unattended && installer.MatchString(line) && !slices.Contains([]string{"echo", "printf"}, command.Name) {
			r.found.OwnFolder = append(r.found.OwnFolder, s.use("installs packages, which may change the plugin's folder", command.Offset))
		}
	}
	for _, variable := range outline.Variables {
		if secret.IsStripped(variable.Name) {
			r.found.Secrets = append(r.found.Secrets, s.use(variable.Name, variable.Offset))
		}
	}
}

// uses gives a use for the first group of each match.
func (s script) uses(pattern *regexp.Regexp) (found []Use) {
	for _, at := range pattern.FindAllStringSubmatchIndex(s.text, -1) {
		found = append(found, s.use(s.text[at[2]:at[3]], at[2]))
	}
	return found
}

type language int

const (
	unknown language = iota
	shellScript
	python
	javaScript
	typeScript
)

func languageOf(name, interpreter string) language {
	switch path.Ext(name) {
	case ".py":
		return python
	case ".js", ".mjs", ".cjs":
		return javaScript
	case ".ts", ".mts", ".cts":
		return typeScript
	case ".sh", ".bash":
		return shellScript
	}
	switch {
	case strings.HasPrefix(interpreter, "python"), interpreter == "uv":
		return python
	case interpreter == "node", interpreter == "bun":
		return javaScript
	case interpreter == "sh", interpreter == "bash":
		return shellScript
	}
	return unknown
}
