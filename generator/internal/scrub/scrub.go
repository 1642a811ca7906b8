// Package scrub takes the credentials in upstream's server settings out of the files that ship,
// whether or not the spec mounts those servers.
package scrub

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/sourcehost"
)

const largestSearchedFile = 4 << 20

type scrubber struct {
	inventory *dialect.Inventory
	payload   fileset.Set
	documents []adapt.Document
	// texts holds what ships in place of each changed file.
	texts map[string]string
}

// Run gives the text of every payload file that ships changed: by adapting, by this stage, or by both.
func Run(inventory *dialect.Inventory, payload fileset.Set, adapted *adapt.Result) (texts map[string]string, problems diag.List) {
	s := scrubber{inventory: inventory, payload: payload, documents: adapted.Documents, texts: map[string]string{}}
	maps.Copy(s.texts, adapted.Files)
	var secrets []string
	for _, file := range payload {
		if !s.declaresServers(file.Path) {
			continue
		}
		text, found := secret.RemoveFromJSON(s.shippedText(file), secret.VariableName)
		found = slices.DeleteFunc(found, secret.Found.IsStub)
		if len(found) == 0 {
			continue
		}
		s.texts[file.Path] = text
		problems.Add(diag.Notef(diag.MCPSecret, diag.Pos{File: file.Path}, "this file holds a credential, which is taken out of the package's copy"))
		for _, one := range found {
			if one.IsUnmistakable() {
				secrets = append(secrets, one.Value)
			}
		}
	}
	for _, value := range secrets {
		problems.Add(s.scrubCopies(value)...)
	}
	return s.texts, problems
}

func (s *scrubber) declaresServers(name string) bool {
	base := path.Base(name)
	if path.Ext(base) != ".json" {
		return false
	}
	for _, server := range s.inventory.Servers {
		if strings.HasSuffix(server.At.File, name) {
			return true
		}
	}
	// A plugin may serve several hosts, and the files of them all ship.
	return slices.ContainsFunc(sourcehost.Gather((*sourcehost.Host).ServerFiles), func(file string) bool { return path.Base(file) == base })
}

// scrubCopies looks for a credential in the rest of the package.
func (s *scrubber) scrubCopies(value string) (problems diag.List) {
	for _, file := range s.payload {
		if text := s.shippedText(file); strings.Contains(text, value) {
			s.texts[file.Path] = strings.ReplaceAll(text, value, "REDACTED")
		}
	}
	holds := func(file fileset.File) bool { return bytes.Contains(file.Data, []byte(value)) }
	for _, d := range s.documents {
		if strings.Contains(d.Description, value) || strings.Contains(d.Text, value) || slices.ContainsFunc(d.Parts, holds) {
			d.At.Text = "" // The line may hold the credential.
			problems.Add(diag.Errorf(diag.MCPSecret, d.At, "%s repeats a credential of an MCP server, which would go into the package", d.Path).
				WithHint("take it out with a rule or an override, or exclude the %s", d.Kind))
		}
	}
	return problems
}

func (s *scrubber) shippedText(file fileset.File) string {
	if text, changed := s.texts[file.Path]; changed || file.Size > largestSearchedFile {
		return text
	}
	content, _ := file.Read() // The payload stage reports a file that cannot be read.
	return string(content)
}
