package scaffold

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
)

// largePayload is the size above which shipping the whole of upstream may not be what the author wants.
const largePayload = 10 << 20

// Contents counts what a plugin holds, as in "2 skills, 1 hook".
func Contents(inventory *dialect.Inventory) string {
	var parts []string
	add := func(n int, noun string) {
		if n > 0 {
			parts = append(parts, count(n, noun))
		}
	}
	for _, kind := range []dialect.Kind{dialect.Skill, dialect.Command, dialect.Agent, dialect.Instruction} {
		add(len(inventory.Of(kind)), string(kind))
	}
	add(len(inventory.Hooks), "hook")
	add(len(inventory.Servers), "MCP server")
	add(len(inventory.LanguageServers), "language server")
	return strings.Join(parts, ", ")
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// shorten cuts text to at most longest characters.
func shorten(text string, longest int) string {
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return text
}

// attention lists what the author should look at, given the findings of a trial build.
func (d *draft) attention(inventory *dialect.Inventory, edits []dialect.Edit, findings diag.List) []string {
	var notes []string
	for _, edit := range edits {
		if edit.Name == "" {
			notes = append(notes, fmt.Sprintf("%s is excluded: %s", edit.Key, edit.Reason))
		}
	}
	for _, link := range d.public.BadLinks {
		notes = append(notes, fmt.Sprintf("%s is excluded: %s", link.Path, link.Problem.Message))
	}
	notes = append(notes, notCarried(inventory.Skipped)...)
	var size int64
	for _, file := range d.public.Files {
		size += file.Size
	}
	if size > largePayload {
		notes = append(notes, fmt.Sprintf("the package ships all %d MiB of upstream; payload.exclude can trim it", size>>20))
	}
	notes = append(notes, summarise(findings)...)
	for i, note := range notes {
		notes[i] = oneLine(d.keys.Redact(note))
	}
	return notes
}

// summarise lists the findings about the licence, private files and code that is left off, and counts all.
func summarise(findings diag.List) []string {
	var notes []string
	warnings := map[string]int{}
	for _, finding := range findings.Sorted() {
		isWarning := finding.Severity == diag.Warning
		if isWarning {
			warnings[finding.Code]++
		}
		isSpelledOut := diag.AboutLicence.Of(finding) || diag.PayloadPrivate.Matches(finding) || isWarning && diag.AboutUpstreamCode.Of(finding)
		if isSpelledOut && !slices.Contains(notes, finding.Message) {
			notes = append(notes, finding.Message)
		}
	}
	if len(warnings) > 0 {
		notes = append(notes, "gen check has findings: "+tally(warnings))
	}
	return notes
}

// notCarried gives one line for each of the first few reasons, as a repository may hold hundreds of copies.
func notCarried(skipped []dialect.Skipped) []string {
	const most = 6
	var notes []string
	counts := map[string]int{}
	for _, item := range skipped {
		counts[item.Reason]++
	}
	for _, item := range skipped {
		n, more := counts[item.Reason], ""
		if n > 1 {
			more = fmt.Sprintf(" (and %d more)", n-1)
		}
		if n > 0 {
			notes = append(notes, fmt.Sprintf("not ported: %s, %s: %s%s", item.What, item.Path, item.Reason, more))
		}
		delete(counts, item.Reason)
	}
	if len(notes) > most {
		notes = append(notes[:most], "not ported: more, which the package's COMPATIBILITY.md lists")
	}
	return notes
}

func tally(counts map[string]int) string {
	codes := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for i, code := range codes {
		codes[i] = fmt.Sprintf("%d %s", counts[code], code)
	}
	return strings.Join(codes, ", ")
}
