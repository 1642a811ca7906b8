package adapt

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/adapt/split"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/reference"
	"dshgen/generator/internal/source"
)

// selectFiles returns the payload files that adapt.files names.
func (a *adapter) selectFiles() (files fileset.Set, problems diag.List) {
	globs := a.Spec.Adapt.Files
	for _, file := range a.Payload {
		if ruleset.MatchesAny(globs, file.Path) {
			files = append(files, file)
		}
	}
	for i, glob := range globs {
		if !slices.ContainsFunc(files, func(file fileset.File) bool { return ruleset.MatchesAny(globs[i:i+1], file.Path) }) {
			problems.Add(diag.Warnf(diag.AdaptFiles, a.Spec.ValueAt("adapt", "files", i), "%q matches no file of the payload", glob).
				WithHint("write it relative to the plugin's folder, and check payload.include"))
		}
	}
	return files, problems
}

// readText returns a payload file's text. A binary file has none, and is no error unless it is named as Markdown.
func (a *adapter) readText(file fileset.File) (text string, isText bool, err error) {
	text, err = (&source.Tree{Files: fileset.Set{file}, Label: a.Source.Plugin.Label}).Text(file.Path)
	if err == nil {
		return text, true, nil
	}
	if markdown.IsFile(file.Path) {
		return "", false, err
	}
	if reader, openErr := file.Open(); openErr == nil {
		defer reader.Close()
		start := make([]byte, 8192)
		if n, _ := reader.Read(start); bytes.IndexByte(start[:n], 0) >= 0 {
			return "", false, nil
		}
	}
	return "", false, err
}

// explains reports whether gen adds its own lines to a subject's prelude, and follows its references. Without a
// dialect, a payload file is data for the port's code, and not something that the model opens.
func (a *adapter) explains(subject ruleset.Subject) bool {
	return subject.Kind != ruleset.File || markdown.IsFile(subject.Path) && !a.Inventory.Host().FilesOnly
}

func (a *adapter) adaptFile(file fileset.File) outcome {
	out := outcome{path: file.Path, tallies: ruleset.Tallies{}}
	whole, isText, err := a.readText(file)
	if !isText {
		out.problems = diag.From(err)
		return out
	}
	subject := ruleset.Subject{Kind: ruleset.File, Path: file.Path, Dir: a.skillFolder(file.Path)}
	header, parse := "", markdown.Plain
	if markdown.IsFile(file.Path) {
		header, parse = whole[:markdown.BodyStart(whole)], markdown.Parse
	}
	body, notes, text := a.adaptBody(original{subject, whole[len(header):], strings.Count(header, "\n") + 1, parse}, &out)
	out.usesVariable = strings.Contains(body, mark.Lead) || strings.Contains(strings.Join(notes, ""), mark.Lead)
	if !markdown.IsFile(file.Path) {
		notes = nil
	} else if out.usesVariable && a.explains(subject) {
		const note = "`${%s}` is set in every `bash` call. Other tools need its value; `echo` it if you have not been told it."
		notes = append(notes, fmt.Sprintf(note, a.Spec.RootVariable()))
	}
	adapted := mark.ForDisk(withPrelude(notes, body), a.Spec.RootVariable())
	if a.explains(subject) {
		adapted = split.WrapLongLines(adapted)
	}
	out.text = header + adapted
	if out.changed = out.text != whole; out.changed {
		out.changes = []change{{text.original, out.text[len(header):], text.Edits, notes != nil}}
	}
	return out
}

// skillFolder returns the folder of the skill that a file belongs to, or else the file's own.
func (a *adapter) skillFolder(file string) string {
	bases := reference.Bases(file)
	for _, base := range bases {
		if _, ok := a.Payload.Find(path.Join(base, "SKILL.md")); ok {
			return base
		}
	}
	return bases[0]
}

var descriptionKey = regexp.MustCompile(`(?m)^description:.*(?:\n+[ \t].*)*`)

// withDescription gives the payload's copy of a document the description that the document has.
func withDescription(text, description string) string {
	at := descriptionKey.FindStringIndex(text[:markdown.BodyStart(text)])
	if at == nil {
		return text
	}
	// Go's escapes are also YAML's.
	return text[:at[0]] + "description: " + strconv.Quote(description) + text[at[1]:]
}
