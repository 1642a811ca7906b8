package scaffold

import (
	"bytes"
	"path"
	"regexp"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"dshgen/generator/internal/charset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

// mergedSpec is a spec with both the user's edits and a new import's changes.
type mergedSpec struct {
	data     []byte
	edited   bool
	problems diag.List
}

var commentLine = regexp.MustCompile(`(?m)^\s*(?:#.*)?$\n?`)

// mergeSpec applies to the saved spec what has changed from base to fresh. Where both have changed a line, the user's
// stays.
func mergeSpec(folder spec.Folder, base string, saved []byte, fresh string) mergedSpec {
	at := diag.Pos{File: path.Join(folder.Label, spec.FileName)}
	own, err := charset.Decode(at.File, saved)
	merged := mergedSpec{data: saved, edited: own != base && own != fresh}
	if err != nil || base == fresh || own == fresh {
		return merged
	}
	theirs := udiff.Lines(base, own)
	var fitting, lost []udiff.Edit
	for _, edit := range udiff.Lines(base, fresh) {
		if _, fits := udiff.Merge(theirs, []udiff.Edit{edit}); fits {
			fitting = append(fitting, edit)
		} else {
			lost = append(lost, edit)
		}
	}
	edits, _ := udiff.Merge(theirs, fitting)
	text, err := udiff.Apply(base, edits)
	if parsed, _ := spec.Parse(folder, []byte(text)); err != nil || parsed == nil {
		text, lost = own, append(lost, fitting...)
	}
	if bytes.Contains(saved, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	merged.data = []byte(text)
	for _, edit := range lost {
		if wanted := oneLine(commentLine.ReplaceAllString(edit.New, "")); wanted != "" {
			merged.problems.Add(diag.Warnf(diag.ImportEdited, at, "your edit is kept where this import would write: %s", wanted).
				WithHint("write that in yourself if you want it, or delete the spec and run gen import again"))
		}
	}
	return merged
}
