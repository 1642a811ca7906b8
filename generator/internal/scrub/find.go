package scrub

import (
	"bytes"
	"encoding/json"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/charset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/privacy"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/sourcehost"
	"dshgen/generator/internal/spec"
)

// Findings are the credentials in a plugin's settings.
type Findings struct {
	Keys secret.Keys
	// serversOnly has each settings file that holds a credential, and says whether only its servers were searched.
	serversOnly map[string]bool
	// unhidden reports the credentials that must ship.
	unhidden diag.List
}

var (
	// serverFile is the name of a file that holds only servers, and hostFile that of a source host's settings.
	serverFile = regexp.MustCompile(`(?i)^\.?mcp(?:[._-]?(?:config|servers|settings|local))?\.jsonc?$`)
	hostFile   = regexp.MustCompile(`^(?:settings(?:\.local)?\.json|config\.toml)$`)
	// dependencyFile is the name of a file that may give a package's address, with the login for it.
	dependencyFile = regexp.MustCompile(`^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|requirements.*\.txt|pyproject\.toml|\w+\.lock)$`)
)

// Find searches the settings among the files that ship and those near the plugin's root, and what the plugin and the spec declare.
func Find(port *spec.Spec, src *source.Source, inventory *dialect.Inventory, payload fileset.Set) Findings {
	f := Findings{serversOnly: map[string]bool{}}
	f.addFiles(src, inventory, payload)
	// A server may also be declared in a marketplace above the plugin.
	for _, server := range slices.Concat(inventory.Servers, inventory.LanguageServers) {
		f.add(server.At.File, InServer(server))
	}
	for _, entry := range port.MCP.Value.Servers {
		own := entry.Value
		f.add(entry.At.File, inSettings(slices.Concat([]string{own.Command, own.URL}, own.Args), mapOf(own.Env), mapOf(own.Headers)))
	}
	for _, hook := range inventory.Hooks {
		f.addHook(hook)
	}
	for _, setting := range inventory.Settings {
		f.add(setting.At.File, setting.Credentials)
	}
	return f
}

func (f *Findings) add(file string, found []secret.Found) {
	if len(found) > 0 {
		f.Keys = f.Keys.With(file, found...)
	}
}

func (f *Findings) addFiles(src *source.Source, inventory *dialect.Inventory, payload fileset.Set) {
	unshipped := slices.DeleteFunc(slices.Clone(src.Plugin.Files), func(file fileset.File) bool {
		_, ships := payload.Find(file.Path)
		return ships || strings.Count(file.Path, "/") > 1
	})
	for _, file := range slices.Concat(payload, unshipped) {
		if file.Size > limit.DocumentBytes {
			continue
		}
		name := privacy.Original(file.Path)
		if dependencyFile.MatchString(path.Base(name)) {
			f.add(src.Plugin.Name(file.Path), secret.InAddresses(textOf(file)))
		}
		switch extension := strings.ToLower(path.Ext(name)); {
		case extension == ".md" && isAgent(name, inventory):
			f.add(src.Plugin.Name(file.Path), secret.InHeader(textOf(file)))
		case slices.Contains([]string{".json", ".jsonc", ".toml"}, extension):
			text, isWhole := textOf(file), isAllSettings(name, src, inventory)
			if !isWhole && !secret.NamesServers(text) {
				continue
			}
			serversOnly := !isWhole && extension != ".toml"
			if _, found := secret.RemoveFromSettings(text, serversOnly); found != nil {
				f.add(src.Plugin.Name(file.Path), found)
				f.serversOnly[file.Path] = serversOnly
			}
		}
	}
}

// isAgent also takes in the agents that are left off, and those of the plugin's other source hosts.
func isAgent(name string, inventory *dialect.Inventory) bool {
	return strings.Contains("/"+name, "/agents/") ||
		slices.ContainsFunc(inventory.Documents, func(d dialect.Document) bool { return d.Kind == dialect.Agent && d.Path == name })
}

func (f *Findings) addHook(hook dialect.Hook) {
	for _, text := range []string{hook.Command, string(hook.Options["args"]), string(hook.Options["env"])} {
		f.add(hook.At.File, secret.CertainIn("", text))
	}
	var headers map[string]string
	_ = json.Unmarshal(hook.Options["headers"], &headers) // The hooks feature reports headers of another shape.
	found := inSettings([]string{hook.Option("url")}, headers)
	f.add(hook.At.File, found)
	for _, one := range found {
		if !one.IsUnmistakable() && !one.IsStub() {
			f.unhidden.Add(diag.Warnf(diag.MCPSecret, hook.At, "this hook has its %s written out, and it is too like a plain word to be taken out of the package", one.Name).
				WithHint("in a header, write a variable in its place, and list that under the hook's allowedEnvVars"))
		}
	}
}

// InServer returns the credentials that are written out in one of upstream's servers.
func InServer(server dialect.Server) []secret.Found {
	found := inSettings(slices.Concat([]string{server.Command, server.URL}, server.Args), server.Env, server.Headers)
	for _, key := range slices.Sorted(maps.Keys(server.Options)) {
		if key != secret.HeaderVariables {
			found = append(found, secret.CertainIn("", string(server.Options[key]))...)
		}
	}
	return found
}

func inSettings(words []string, settings ...map[string]string) (all []secret.Found) {
	add := func(name, text string) {
		_, found := secret.Remove(name, text, secret.VariableName)
		all = append(all, found...)
	}
	for i, word := range words {
		add(secret.FlagBefore(words, i), word)
	}
	for _, values := range settings {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			add(name, values[name])
		}
	}
	return all
}

func mapOf(entries spec.Map[string]) map[string]string {
	values := map[string]string{}
	for _, entry := range entries {
		values[entry.Key] = entry.Value
	}
	return values
}

// isAllSettings reports whether any value in a file may be a credential. A plugin may serve several source hosts, and
// the files of them all ship.
func isAllSettings(name string, src *source.Source, inventory *dialect.Inventory) bool {
	base := path.Base(name)
	isManifest := func(h *sourcehost.Host) bool {
		return path.Base(h.Layout.Manifest) == base || path.Base(h.Layout.Marketplace) == base
	}
	inHostFolder := func(h *sourcehost.Host) bool { return h.Layout.Project == path.Base(path.Dir(name)) }
	declares := func(server dialect.Server) bool { return server.At.File == src.Plugin.Name(name) }
	return serverFile.MatchString(base) ||
		hostFile.MatchString(base) && (base == name || slices.ContainsFunc(sourcehost.All(), inHostFolder)) ||
		slices.ContainsFunc(inventory.Servers, declares) && !slices.ContainsFunc(sourcehost.All(), isManifest)
}

// textOf keeps the bytes of a file that is not UTF-16, so that nothing changes in it but its credentials.
func textOf(file fileset.File) string {
	content, _ := file.Read() // The payload stage reports a file that cannot be read.
	if bytes.IndexByte(content, 0) >= 0 {
		if text, err := charset.Decode(file.Path, content); err == nil {
			return text
		}
	}
	return string(content)
}
