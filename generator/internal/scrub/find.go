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
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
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
}

var (
	// serverFile is the name of a file that holds only servers, and hostFile that of a source host's settings.
	serverFile = regexp.MustCompile(`(?i)^\.?mcp(?:[._-]?(?:config|servers|settings|local))?\.jsonc?$`)
	hostFile   = regexp.MustCompile(`^(?:settings(?:\.local)?\.json|config\.toml)$`)
)

// Find searches the settings among the files that ship, those near the plugin's root, and the commands of hooks and of the spec's servers.
func Find(port *spec.Spec, src *source.Source, inventory *dialect.Inventory, payload fileset.Set) Findings {
	f := Findings{serversOnly: map[string]bool{}}
	unshipped := slices.DeleteFunc(slices.Clone(src.Plugin.Files), func(file fileset.File) bool {
		_, ships := payload.Find(file.Path)
		return ships || strings.Count(file.Path, "/") > 1
	})
	for _, file := range slices.Concat(payload, unshipped) {
		if !slices.Contains([]string{".json", ".jsonc", ".toml"}, strings.ToLower(path.Ext(file.Path))) || file.Size > limit.DocumentBytes {
			continue
		}
		text, isWhole := textOf(file), isAllSettings(file.Path, src, inventory)
		if !isWhole && !secret.NamesServers(text) {
			continue
		}
		serversOnly := !isWhole && path.Ext(file.Path) != ".toml"
		if _, found := secret.RemoveFromSettings(text, serversOnly); found != nil {
			f.Keys, f.serversOnly[file.Path] = f.Keys.With(src.Plugin.Name(file.Path), found...), serversOnly
		}
	}
	// A server may also be declared in a marketplace above the plugin.
	for _, server := range slices.Concat(inventory.Servers, inventory.LanguageServers) {
		f.addServer(server.At.File, slices.Concat([]string{server.Command, server.URL}, server.Args), server.Env, server.Headers)
	}
	for _, entry := range port.MCP.Value.Servers {
		own := entry.Value
		f.addServer(entry.At.File, slices.Concat([]string{own.Command, own.URL}, own.Args), mapOf(own.Env), mapOf(own.Headers))
	}
	for _, hook := range inventory.Hooks {
		// Shell code is full of key=value pairs, so only a value that is certainly a credential counts.
		_, found := secret.Remove("", hook.Command+" "+string(hook.Options["env"]), secret.VariableName)
		f.Keys = f.Keys.With(hook.At.File, slices.DeleteFunc(found, func(one secret.Found) bool { return !one.IsCertain() })...)
		var headers map[string]string
		_ = json.Unmarshal(hook.Options["headers"], &headers) // The hooks feature reports headers of another shape.
		f.addServer(hook.At.File, []string{hook.Option("url")}, headers)
	}
	return f
}

func (f *Findings) addServer(file string, words []string, settings ...map[string]string) {
	add := func(name, text string) {
		_, found := secret.Remove(name, text, secret.VariableName)
		f.Keys = f.Keys.With(file, found...)
	}
	for i, word := range words {
		add(secret.FlagBefore(words, i), word)
	}
	for _, values := range settings {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			add(name, values[name])
		}
	}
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
