package adapt

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt/rewrite"
	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/spec"
)

// digestLength is how many hex digits of a SHA-256 an override records. It only has to notice a change.
const digestLength = 12

// override is a spec's override with its text read.
type override struct {
	spec.Override
	text ruleset.Text
	// lines is nil for text that stands in the spec.
	lines *diag.Lines
	// skipped counts the lines of its file that come before the text.
	skipped int
}

func (o override) placeOfLine(index int) diag.Pos {
	if o.lines == nil {
		return o.At
	}
	return o.lines.At(o.skipped+index+1, 0)
}

func (a *adapter) loadOverrides(files fileset.Set) (problems diag.List) {
	a.overrides = map[string][]override{}
	adapted := map[string]bool{}
	for _, file := range files {
		adapted[file.Path] = true
	}
	for _, document := range a.Inventory.Documents {
		adapted[document.Path] = true
	}
	for _, source := range a.Spec.Adapt.Overrides {
		loaded, more := a.loadOverride(source)
		problems.Add(more...)
		switch _, shipped := a.Payload.Find(source.File); {
		case adapted[source.File] && more == nil:
			a.overrides[source.File] = append(a.overrides[source.File], loaded)
		case adapted[source.File]:
		case shipped:
			problems.Add(diag.Errorf(diag.AdaptOverride, source.At, "%s is not a document, so it ships unchanged", source.File).WithHint("add it to adapt.files"))
		default:
			problems.Add(diag.Warnf(diag.AdaptOverrideStale, source.At, "the port has no file %s to override", source.File).
				WithHint("%s", diag.Suggest(source.File, slices.Sorted(maps.Keys(adapted)))))
		}
	}
	return problems
}

func (a *adapter) loadOverride(source spec.Override) (override, diag.List) {
	loaded := override{Override: source}
	if (source.With == "") == (source.Text == nil) {
		return loaded, diag.List{diag.Errorf(diag.AdaptOverride, source.At, "an override needs exactly one of with and text").
			WithHint("name a file beside the spec with with, or give the text itself")}
	}
	var text string
	if source.Text != nil {
		text = *source.Text
	} else {
		whole, err := a.Spec.Folder.Text(source.With, source.At)
		if err != nil {
			return loaded, diag.From(err)
		}
		text = strings.TrimLeft(whole[markdown.BodyStart(whole):], "\n")
		loaded.lines = diag.NewLines(a.Spec.Folder.Name(source.With), whole)
		loaded.skipped = strings.Count(whole[:len(whole)-len(text)], "\n")
	}
	var problems diag.List
	loaded.text, problems = a.book.ParseText(text, func(piece string) diag.Pos {
		before, _, _ := strings.Cut(text, piece)
		return loaded.placeOfLine(strings.Count(before, "\n"))
	})
	return loaded, problems
}

// applyOverrides claims each override's text before any rule can.
func (a *adapter) applyOverrides(text *rewritten, editor *rewrite.Editor) (problems diag.List) {
	text.overrides = map[int]override{}
	for _, o := range a.overrides[text.Path] {
		start, end, missing := o.locate(text.layout)
		if missing != nil {
			problems.Add(missing...)
			continue
		}
		problems.Add(o.checkDigest(text.text[start:end])...)
		edit := rewrite.Edit{Start: start, End: end, Text: strings.TrimRight(a.book.Expand(o.text, text.Subject), "\n"), By: "override"}
		if edit.Text != "" {
			edit = o.fit(edit, text.text)
		}
		if !editor.Claim(edit) {
			problems.Add(diag.Errorf(diag.AdaptOverride, o.At, "an earlier override replaces part of the same text of %s", o.File).
				WithHint("keep one of them: a section includes its subsections"))
		}
		text.overrides[edit.Start] = o
	}
	return problems
}

// fit gives a replacement the blank lines of a section, and keeps upstream's heading if the replacement has none.
func (o override) fit(edit rewrite.Edit, upstream string) rewrite.Edit {
	headings := markdown.Parse(edit.Text).Headings
	if o.Section != "" && (len(headings) == 0 || headings[0].Start > 0) {
		edit.Start += markdown.Parse(upstream[edit.Start:edit.End]).Headings[0].End
		if strings.HasPrefix(upstream[edit.Start:edit.End], "\n\n") {
			edit.Start += 2
		} else {
			edit.Text = "\n" + edit.Text
		}
	}
	if edit.Text += "\n"; edit.End < len(upstream) {
		edit.Text += "\n"
	}
	return edit
}

// locate finds the text to replace. "Parent > Title" picks among sections of the same title.
func (o override) locate(layout *markdown.Layout) (start, end int, problems diag.List) {
	if o.Section == "" {
		return 0, len(layout.Text), nil
	}
	wanted := strings.TrimSpace(strings.TrimLeft(o.Section, "#"))
	var found []int
	var titles []string
	var parents []markdown.Heading
	for i, heading := range layout.Headings {
		parents = slices.DeleteFunc(parents, func(parent markdown.Heading) bool { return parent.Level >= heading.Level })
		isParent := func(parent markdown.Heading) bool { return wanted == parent.Title+" > "+heading.Title }
		if heading.Title == wanted || slices.ContainsFunc(parents, isParent) {
			found = append(found, i)
		}
		parents, titles = append(parents, heading), append(titles, heading.Title)
	}
	switch len(found) {
	case 0:
		problems.Add(diag.Warnf(diag.AdaptOverrideStale, o.At, "%s has no section %q, so the override is not applied", o.File, wanted).
			WithHint("%s", diag.Suggest(wanted, titles)))
	case 1:
		return layout.Headings[found[0]].Start, layout.SectionEnd(found[0]), nil
	default:
		problems.Add(diag.Errorf(diag.AdaptOverride, o.At, "%s has %d sections titled %q", o.File, len(found), wanted).
			WithHint("put a heading above it first, as in section: Parent > %s", wanted))
	}
	return 0, 0, problems
}

func (o override) checkDigest(replaced string) diag.List {
	sum := sha256.Sum256([]byte(strings.TrimSpace(replaced)))
	digest := hex.EncodeToString(sum[:])[:digestLength]
	switch o.Digest {
	case digest:
		return nil
	case "":
		return diag.List{diag.Notef(diag.AdaptOverrideDigest, o.At, "without a digest, this override will hide later changes to %s", o.File).
			WithHint("add digest: %s", digest)}
	}
	return diag.List{diag.Warnf(diag.AdaptOverrideStale, o.At, "upstream changed the text that this override replaces in %s", o.File).
		WithHint("compare them with gen diff, bring the override up to date, and set digest: %s", digest)}
}
