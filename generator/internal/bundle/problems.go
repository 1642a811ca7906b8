package bundle

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/evanw/esbuild/pkg/api"

	"dshgen/generator/internal/diag"
)

// slotUse matches the calls that name a slot: slots.inject, and addToSlot of dshgen/client.
var slotUse = regexp.MustCompile("(?:\\bslots\\.inject\\(|\\baddToSlot\\(\\s*[\\w.]+,)\\s*['\"`]([\\w.-]+)['\"`]")

// refuse fails an import. esbuild places the message at the importing line.
func refuse(problem, hint string) api.OnResolveResult {
	return api.OnResolveResult{Errors: []api.Message{{Text: problem, Notes: []api.Note{{Text: hint}}}}}
}

func (l *loader) diagnostic(severity diag.Severity, message api.Message) diag.Diagnostic {
	problem := diag.Diagnostic{Severity: severity, Code: diag.Bundle.String(), Message: message.Text, Pos: l.place(message.Location)}
	if message.PluginName != "" {
		problem.Code = diag.BundleImport.String()
	}
	if len(message.Notes) > 0 {
		problem.Hint = message.Notes[0].Text
	}
	if strings.HasPrefix(message.Text, "No matching export") && strings.HasSuffix(message.Text, `"apply"`) {
		problem.Message, problem.Hint = l.authoredEntry()+" does not export apply", "write export function apply(ctx, port) { … }"
	}
	problem.Hint = cmp.Or(problem.Hint, "correct the code there")
	return problem
}

// place maps a location to a file that the author can edit. A location in the generated entry file maps to the spec.
func (l *loader) place(location *api.Location) diag.Pos {
	if location == nil || location.File == runtimeSpace+":"+entryName {
		return l.Spec.ValueAt(l.side.key, "entry")
	}
	file := location.File
	if !strings.HasPrefix(file, runtimeSpace+":") {
		file = strings.TrimPrefix(file, portSpace+":")
		if strings.HasSuffix(file, ".module.css") {
			file = strings.Replace(file, l.Spec.Name+"-", "", 1)
		}
		file = l.Spec.Folder.Name(file)
	}
	before := location.LineText[:min(location.Column, len(location.LineText))]
	return diag.Pos{File: file, Line: location.Line, Column: utf8.RuneCountInString(before) + 1, Text: location.LineText}
}

// checkSlots finds slots that the target lacks, where DSH would silently show nothing.
func (l *loader) checkSlots(name, code string) (problems diag.List) {
	known := slices.Concat(l.Target.Line.Slots, l.Spec.Client.Slots)
	for _, found := range slotUse.FindAllStringSubmatchIndex(code, -1) {
		if slot := code[found[2]:found[3]]; !slices.Contains(known, slot) {
			at := diag.NewLines(l.Spec.Folder.Name(name), code).Offset(found[2])
			problems.Add(diag.Errorf(diag.TargetSlot, at, "DSH %s has no slot %q", l.Target.Version, slot).
				WithHint("if another plugin provides it, list it under client.slots; else %s", diag.Suggest(slot, known)))
		}
	}
	return problems
}
