// Package report writes a package's pages: README.md, NOTICE.md and COMPATIBILITY.md.
package report

import (
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/licence"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/render"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/visible"
)

// Input is all that the build knows.
type Input struct {
	feature.Input
	Parts                []feature.Part
	ChangedFiles         int
	Licence              licence.Terms
	Version, Description string
	// Keys are credentials to remove from the pages, which quote the commands of hooks that are left off.
	Keys secret.Keys
}

// view is what the pages' templates see.
type view struct {
	Input
	// All is the sum of the parts.
	All       feature.Part
	Tarball   string
	OwnReadme string
	Cost      cost
}

var blankLines = regexp.MustCompile(`\n{3,}`)

// Pages returns the three pages.
func Pages(in Input) ([]fileset.File, diag.List) {
	v := view{Input: in, Tarball: manifest.TarballName(in.Spec.Package.Name, in.Version)}
	v.All.Skipped = append(v.All.Skipped, in.Inventory.Skipped...)
	v.All.Setup = feature.Steps(in.Parts, nil)
	for _, part := range in.Parts {
		v.All.Promises.Add(part.Promises)
		v.All.Readme = append(v.All.Readme, part.Readme...)
		v.All.Compatibility = append(v.All.Compatibility, part.Compatibility...)
		v.All.Runs = append(v.All.Runs, part.Runs...)
		v.All.Skipped = append(v.All.Skipped, part.Skipped...)
	}
	for i, skipped := range v.All.Skipped {
		v.All.Skipped[i].Path, v.All.Skipped[i].Reason = in.withoutFolders(skipped.Path), in.withoutFolders(skipped.Reason)
	}
	v.Cost = costOf(in.Adapted.Documents, v.All.Promises)

	var problems diag.List
	if name := in.Spec.Package.Readme; name != "" {
		text, err := in.Spec.Folder.Text(name, in.Spec.ValueAt("package", "readme"))
		v.OwnReadme, problems = text, diag.From(err)
	}
	var pages []fileset.File
	for _, name := range []string{"README.md", "NOTICE.md", "COMPATIBILITY.md"} {
		text, err := render.Builtin("package/"+name+".tmpl", v)
		problems.Add(diag.From(err)...)
		text = visible.Text(in.Keys.Redact(text))
		pages = append(pages, fileset.Text(name, strings.TrimSpace(blankLines.ReplaceAllString(text, "\n\n"))+"\n"))
	}
	return pages, problems
}

// quotedPath is an absolute path in a message, such as the target of a link.
var quotedPath = regexp.MustCompile(`"(?:/|[A-Za-z]:/)[^"]*"`)

// withoutFolders makes a place or a message from a diagnostic the same wherever the source lies on the builder's machine.
func (in Input) withoutFolders(text string) string {
	folders := []string{in.Source.Plugin.Name(""), filepath.ToSlash(in.Source.Local)}
	if in.Source.Outer != nil {
		folders = append(folders, in.Source.Outer.Name(""))
	}
	for _, folder := range folders {
		if rest, ok := strings.CutPrefix(text, folder+"/"); ok && folder != "" {
			return rest
		} else if path.IsAbs(folder) {
			text = strings.ReplaceAll(text, folder+"/", "")
		}
	}
	return quotedPath.ReplaceAllString(text, "an absolute path")
}

// Policy describes who may load a document.
func (view) Policy(d adapt.Document) string {
	switch {
	case d.Style:
		return "when the user picks this style"
	case d.Kind == dialect.Instruction:
		return "always on"
	case d.ModelInvocable && d.UserInvocable:
		return "model or user"
	case d.ModelInvocable:
		return "model"
	case d.UserInvocable:
		return "user"
	case d.Kind == dialect.Agent:
		return "the tool that starts it"
	default:
		return "nobody"
	}
}

// droppedKey is a frontmatter key with the documents that lose it for one reason.
type droppedKey struct {
	dialect.Dropped
	Documents []string
}

// DroppedKeys groups the frontmatter that is not carried.
func (v view) DroppedKeys() []droppedKey {
	var keys []droppedKey
	positions := map[dialect.Dropped]int{}
	for _, d := range v.Adapted.Documents {
		for _, dropped := range d.Dropped {
			if _, seen := positions[dropped]; !seen {
				positions[dropped] = len(keys)
				keys = append(keys, droppedKey{Dropped: dropped})
			}
			key := &keys[positions[dropped]]
			key.Documents = append(key.Documents, d.Name)
		}
	}
	return keys
}
