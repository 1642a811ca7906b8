package adapt

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/adapt/split"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/reference"
)

// page holds what could mislead the model in a Markdown file that it reads from disk.
type page struct {
	// tools maps upstream's names of tools to DSH's, or to "" where DSH has none.
	tools        map[string]string
	hasLongLines bool
	// links are the payload's files and folders that it names.
	links []string
}

// pageReaders reads each Markdown file of the payload at most once, and only when a document leads to it.
func (a *adapter) pageReaders() map[string]func() page {
	readers := map[string]func() page{}
	for _, file := range a.Payload {
		if markdown.IsFile(file.Path) {
			readers[file.Path] = sync.OnceValue(func() page {
				text, _, _ := a.readText(file) // What is not text has nothing to explain.
				return a.readPage(file.Path, text)
			})
		}
	}
	return readers
}

func (a *adapter) readPage(file, content string) page {
	subject := ruleset.Subject{Kind: ruleset.File, Path: file, Dir: a.skillFolder(file)}
	layout := markdown.Parse(content)
	found, bases := page{tools: map[string]string{}}, subject.Bases()
	for _, link := range reference.In(layout) {
		if target, _, ok := reference.Resolve(a.Payload, link.Path, bases...); ok && (link.Link || !isLikelyTheUsers(link.Path)) {
			found.links = append(found.links, target)
		}
	}
	if !ruleset.MatchesAny(a.Spec.Adapt.Files, file) {
		found.tools = a.book.ForeignTools(subject, layout)
		found.hasLongLines = split.HasLongLines(content)
	}
	return found
}

// explainPages gives the prelude's lines on the pages that ship unadapted, and that the model may reach from the named files.
func (a *adapter) explainPages(named []string, hasShell bool) (notes []string) {
	tools, seen := map[string]string{}, map[string]bool{}
	var long []string
	for queue := slices.Clone(named); len(queue) > 0; queue = queue[1:] {
		file := queue[0]
		if read := a.pages[file]; read != nil && !seen[file] {
			seen[file] = true
			found := read()
			maps.Copy(tools, found.tools)
			if found.hasLongLines {
				long = append(long, file)
			}
			queue = append(queue, found.links...)
		}
	}
	if len(tools) > 0 {
		notes = append(notes, "This plugin's pages name another host's tools: "+glossary(tools)+".")
	}
	if len(long) > 0 {
		where := "some of this plugin's pages"
		if len(long) == 1 {
			where = "`" + mark.Path(long[0]) + "`"
		}
		remedy := "Print such a line whole with `sed -n` in `bash`."
		if !hasShell {
			remedy = "If you needed the rest of one, say so in your answer."
		}
		notes = append(notes, fmt.Sprintf("`read` cuts the longest lines of %s. %s", where, remedy))
	}
	return notes
}

// hasShell reports whether whoever follows a document may run any command.
func (a *adapter) hasShell(document dialect.Document) bool {
	if document.Kind != dialect.Agent || !a.Spec.Agents.Delegate {
		return true
	}
	grant := a.Inventory.GrantOf(document, a.Line)
	isGranted := grant.Allow == nil || slices.Contains(grant.Allow, dsh.ToolBash)
	return isGranted && !slices.Contains(grant.Deny, dsh.ToolBash) && grant.Commands == nil && document.Writes == nil
}

// glossary reads as "`Task` means `subagent`; there is no `TeamCreate`".
func glossary(tools map[string]string) string {
	byMeaning := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(tools)) {
		byMeaning[tools[name]] = append(byMeaning[tools[name]], "`"+name+"`")
	}
	var entries []string
	for _, tool := range slices.Sorted(maps.Keys(byMeaning)) {
		if tool != "" {
			entries = append(entries, fmt.Sprintf("%s means `%s`", strings.Join(byMeaning[tool], " or "), tool))
		}
	}
	if lacking := byMeaning[""]; lacking != nil {
		entries = append(entries, "there is no "+strings.Join(lacking, " or "))
	}
	return strings.Join(entries, "; ")
}
