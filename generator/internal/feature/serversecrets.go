package feature

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/secret"
)

const largestSearchedFile = 4 << 20

// rewrite changes every text of the server's settings. Each comes with its key, or the flag before it.
func (s *serverData) rewrite(change func(name, text string) string) {
	s.Command, s.Cwd, s.URL = change("", s.Command), change("", s.Cwd), change("", s.URL)
	for i, arg := range s.Args {
		s.Args[i] = change(secret.FlagBefore(s.Args, i), arg)
	}
	for _, values := range []map[string]string{s.Env, s.Headers} {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			values[name] = change(name, values[name])
		}
	}
}

// removeSecrets puts a variable in place of each credential that is written out.
func (s *serverData) removeSecrets() (found []secret.Found) {
	s.rewrite(func(name, text string) string {
		clean, taken := secret.Remove(name, text, s.variableFor)
		found = append(found, taken...)
		return clean
	})
	return found
}

// variableFor names the variable that stands for one of the server's credentials.
func (s *serverData) variableFor(name string) string {
	server, name := variableName(s.Name), variableName(name)
	if name == "AUTHORIZATION" {
		name = "TOKEN"
	}
	if strings.HasPrefix(name, server+"_") {
		return name
	}
	return server + "_" + name
}

// scrubPayload takes the credentials in upstream's server settings out of the files that ship,
// whether or not the spec mounts those servers.
func scrubPayload(in *Input) (problems diag.List) {
	var secrets []string
	for _, file := range in.Payload {
		if !in.declaresServers(file.Path) {
			continue
		}
		text, found := secret.RemoveFromJSON(in.shippedText(file), variableName)
		found = slices.DeleteFunc(found, secret.Found.IsStub)
		if len(found) == 0 {
			continue
		}
		in.shipAs(file, text)
		problems.Add(diag.Notef(diag.MCPSecret, diag.Pos{File: file.Path}, "this file holds a credential, which is taken out of the package's copy"))
		for _, one := range found {
			if one.IsUnmistakable() {
				secrets = append(secrets, one.Value)
			}
		}
	}
	for _, value := range secrets {
		problems.Add(in.scrubCopies(value)...)
	}
	return problems
}

func (in *Input) declaresServers(name string) bool {
	base := path.Base(name)
	if path.Ext(base) != ".json" {
		return false
	}
	for _, server := range in.Inventory.Servers {
		if strings.HasSuffix(server.At.File, name) {
			return true
		}
	}
	return slices.Contains([]string{".mcp.json", "mcp.json", "gemini-extension.json"}, base)
}

// scrubCopies looks for a credential in the rest of the package.
func (in *Input) scrubCopies(value string) (problems diag.List) {
	for _, file := range in.Payload {
		if text := in.shippedText(file); strings.Contains(text, value) {
			in.shipAs(file, strings.ReplaceAll(text, value, "REDACTED"))
		}
	}
	for _, d := range in.Adapted.Documents {
		holds := func(file fileset.File) bool { return bytes.Contains(file.Data, []byte(value)) }
		if strings.Contains(d.Description, value) || slices.ContainsFunc(filesOf(d), holds) {
			problems.Add(diag.Errorf(diag.MCPSecret, withoutText(d.At), "%s repeats a credential of an MCP server, which would go into the package", d.Path).
				WithHint("take it out with a rule or an override, or exclude the %s", d.Kind))
		}
	}
	return problems
}

func (in *Input) shippedText(file fileset.File) string {
	if text, adapted := in.Adapted.Files[file.Path]; adapted || file.Size > largestSearchedFile {
		return text
	}
	content, _ := file.Read() // The payload stage reports a file that cannot be read.
	return string(content)
}

func (in *Input) shipAs(file fileset.File, text string) {
	if in.Adapted.Files == nil {
		in.Adapted.Files = map[string]string{}
	}
	in.Adapted.Files[file.Path] = text
}
