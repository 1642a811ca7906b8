package feature

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/needs"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/sourcehost"
	"dshgen/generator/internal/spec"
	"dshgen/templates"
)

var (
	variableName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
	// valuePart matches an escaped opening, or a placeholder whose default may hold others. host/environment.ts has
	// the same pattern.
	valuePart = regexp.MustCompile(`\$\$\{|\$\{(\w+)(?::-((?:[^{}]|\{[^{}]*\})*))?\}`)

	folderPlaceholders = []string{"DSH_PLUGIN_ROOT", "DSH_PLUGIN_DATA", "DSH_PLUGIN_TMP", "DSH_WORKSPACE"}
)

// environmentData is the content of environment.json. It is a file, and not the part's data, because hooks start
// before every other part.
//
//tsgen:export
type environmentData struct {
	Set  map[string]string `json:"set"`
	Pass []string          `json:"pass"`
	// Programs are the names in the payload's bin folder, if that is on PATH.
	Programs []string `json:"programs"`
	// Modules maps a name that documents give to python -m to its folder in the payload.
	Modules map[string]string `json:"modules"`
	// These are the source host's names for the plugin's folder, its data folder, the workspace and the session's id.
	RootVariables      []string `json:"rootVariables"`
	DataVariables      []string `json:"dataVariables"`
	WorkspaceVariables []string `json:"workspaceVariables"`
	SessionVariables   []string `json:"sessionVariables"`
}

// Environment gives the plugin's processes, and the model's shell, the variables that they have under the source host.
func Environment(in *Input) (Part, diag.List) {
	s := in.Spec
	if len(s.Env.Set)+len(s.Env.Pass) == 0 && !s.Hooks.On && !slices.ContainsFunc(in.Payload, mayBeScript) {
		return Part{}, nil
	}
	names := sourcehost.Named(in.Inventory.Dialect).Variables
	data := environmentData{
		Set: map[string]string{}, Pass: append([]string{}, s.Env.Pass...), Programs: []string{}, Modules: map[string]string{},
		RootVariables: exported(names.Root), DataVariables: exported(names.Data),
		WorkspaceVariables: exported(names.Workspace), SessionVariables: exported(names.Session),
	}
	for _, entry := range s.Env.Set {
		data.Set[entry.Key] = entry.Value
	}
	for name, folders := range in.Needs.Modules {
		if len(folders) == 1 { // Otherwise only the adapted text can say which is meant.
			data.Modules[name] = folders[0]
		}
	}
	part := Part{
		Name: "environment", Auxiliary: len(s.Env.Set) == 0,
		Host: &Code{Module: "host/features/environment.ts", Inject: []string{"shellEnv"}},
	}
	if s.Bin {
		data.Programs = append(data.Programs, needs.Programs(in.Payload)...)
	}
	if len(data.Programs) > 0 {
		part.Runs = append(part.Runs, fmt.Sprintf("Hooks, servers and bash calls can run these programs by name: %s.", strings.Join(data.Programs, ", ")))
	}
	if len(s.Env.Set) > 0 {
		part.Runs = append(part.Runs, fmt.Sprintf("Hooks, servers and every bash call get these variables: %s.", strings.Join(s.Env.Set.Keys(), ", ")))
	}
	if len(s.Env.Pass) > 0 {
		part.Runs = append(part.Runs, fmt.Sprintf("Hooks and servers get your values of %s.", strings.Join(s.Env.Pass, ", ")))
	}
	file, err := fileset.JSON("environment.json", data)
	loader, unread := templates.FS.ReadFile("runtime/host/bash-env.sh")
	part.Files = []fileset.File{file, fileset.Bytes("bash-env.sh", loader)}
	return part, slices.Concat(checkEnv(s), diag.From(err), diag.From(unread))
}

func mayBeScript(file fileset.File) bool {
	return file.Executable || slices.Contains([]string{".py", ".sh", ".bash", ".js", ".mjs", ".cjs", ".ts", ".rb"}, path.Ext(file.Path))
}

// exported leaves out names such as extensionPath, which a source host fills into texts and never exports.
func exported(names []string) []string {
	return slices.DeleteFunc(append([]string{}, names...), func(name string) bool { return name != strings.ToUpper(name) })
}

func checkEnv(s *spec.Spec) (problems diag.List) {
	for _, entry := range s.Env.Set {
		problems.Add(checkVariableName(entry.Key, entry.At)...)
		at := s.ValueAt("env", "set", entry.Key)
		if len(secret.CertainIn(entry.Key, entry.Value)) > 0 {
			at.Text = "" // The line holds the credential.
			problems.Add(diag.Errorf(diag.EnvSecret, at, "env.set.%s is a credential, which the package would publish", entry.Key).
				WithHint("remove it, and list %s in env.pass", entry.Key))
			continue
		}
		problems.Add(checkPlaceholders(entry.Value, at)...)
	}
	for i, name := range s.Env.Pass {
		problems.Add(checkVariableName(name, s.ValueAt("env", "pass", i))...)
	}
	return problems
}

func checkVariableName(name string, at diag.Pos) diag.List {
	switch {
	case !variableName.MatchString(name):
		return diag.List{diag.Errorf(diag.EnvName, at, "%q is not the name of a variable", name).
			WithHint("use letters, digits and _, with no digit first")}
	case strings.HasPrefix(strings.ToUpper(name), "DSH_"):
		return diag.List{diag.Errorf(diag.EnvName, at, "%s is one of DSH's own names", name).WithHint("choose a name that does not start with DSH_")}
	}
	return nil
}

func checkPlaceholders(value string, at diag.Pos) (problems diag.List) {
	if strings.ContainsRune(value, 0) {
		return diag.List{diag.Errorf(diag.EnvValue, at, "a variable cannot hold a NUL character").WithHint("remove it")}
	}
	if strings.Contains(valuePart.ReplaceAllString(value, " "), "${") {
		problems.Add(diag.Errorf(diag.EnvValue, at, "a ${ here starts no placeholder").
			WithHint("write ${NAME} or ${NAME:-default}, or $${ for the characters themselves"))
	}
	for _, found := range valuePart.FindAllStringSubmatch(value, -1) {
		switch name := found[1]; {
		case slices.Contains(folderPlaceholders, name):
		case strings.HasPrefix(name, "DSH_"):
			problems.Add(diag.Errorf(diag.EnvValue, at, "there is no placeholder ${%s}", name).
				WithHint("use one of %s", strings.Join(folderPlaceholders, ", ")))
		case secret.IsStripped(name):
			problems.Add(diag.Errorf(diag.EnvSecret, at, "${%s} would show a credential to the model's commands", name).
				WithHint("list %s in env.pass, which gives it to hooks and servers alone", name))
		}
		problems.Add(checkPlaceholders(found[2], at)...)
	}
	return problems
}
