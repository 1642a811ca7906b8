package dialect

import (
	"cmp"
	"path"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/frontmatter"
	"dshgen/generator/internal/sourcehost"
)

// reading is the result of reading one file.
type reading struct {
	document Document
	// skipped says why the file turned out not to be a document.
	skipped    string
	problems   diag.List
	unenforced []Restriction

	text   string
	fields frontmatter.Fields
	// used lists the keys that had an effect.
	used []string
}

func (r *reader) readAll(candidates []candidate) []reading {
	readings := make([]reading, len(candidates))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range candidates {
		group.Go(func() error {
			readings[i] = r.readDocument(c)
			return nil
		})
	}
	_ = group.Wait() // Problems are in the readings.
	return readings
}

func (r *reader) readDocument(c candidate) reading {
	file := r.source.Plugin.Name(c.path)
	text, parsed, problems := r.parse(c.path)
	if c.workflow != nil {
		parsed, problems = r.workflowCommand(*c.workflow), nil
	}
	result := reading{text: text, fields: parsed.Fields, problems: problems, document: Document{
		Kind: c.kind, Path: c.path, At: diag.Pos{File: file}, Body: parsed.Body, BodyLine: parsed.BodyLine,
	}}
	if isSkillFile(c.path) || c.kind == Skill {
		result.document.Dir = folderOf(c.path)
	}
	if c.name == "" && parsed.Fields.Text("name") == "" {
		c.name = cmp.Or(r.inventory.Plugin.Name, r.spec.Name) // A skill at the root has no folder to name it.
	}
	result.readName(c, r.host.Layout)
	result.readDescription()
	switch c.kind {
	case Skill:
		result.readSkill()
		r.readSkillPolicy(&result)
		result.readInvocation()
	case Command:
		result.readCommand(r.host.Layout)
		result.readInvocation()
	case Agent:
		result.document.Scope = c.scope
		result.readAgent(r.spec.Agents.Delegate)
	case rule:
		result.readRule()
	case style:
		result.readStyle()
	case standing:
		result.readStanding()
	case Instruction:
	}
	result.checkContent()
	result.noteRestrictions()
	result.dropUnused()
	return result
}

func (r *reader) parse(name string) (string, frontmatter.Document, diag.List) {
	text, err := r.source.Plugin.Text(name)
	if err != nil {
		return "", frontmatter.Document{}, diag.From(err)
	}
	parse := frontmatter.Parse
	if path.Ext(name) == ".toml" {
		parse = parseTOML
	}
	document, problems := parse(r.source.Plugin.Name(name), text)
	return text, document, problems
}

// take returns a key of the header, and marks it as carried.
func (g *reading) take(key string) (frontmatter.Field, bool) {
	g.used = append(g.used, key)
	return g.fields.Get(key)
}

func (g *reading) readName(c candidate, layout sourcehost.Layout) {
	declared, _ := g.take("name")
	names := []string{declared.Text, c.name}
	if c.kind == Command && !layout.CommandsByHeader {
		names = []string{c.name, declared.Text}
	} else if declared.Text != "" {
		g.document.At = declared.At
	}
	names = slices.Compact(slices.DeleteFunc(names, func(name string) bool { return name == "" }))
	if len(names) == 0 {
		names = []string{stem(path.Base(c.path))}
	}
	g.document.Upstream, g.document.Name = names, bestSlug(names)
}

func (g *reading) readDescription() {
	declared, _ := g.take("description")
	g.document.Description, g.document.DescriptionAt = declared.Text, declared.At
	if declared.Text == "" {
		g.document.Description = cmp.Or(firstLine(g.document.Body), g.document.Upstream[0])
		g.document.DescriptionAt = diag.Pos{File: g.document.At.File, Line: g.document.BodyLine}
	}
}

// firstLine stands in for a missing description.
func firstLine(body string) string {
	const longest = 200
	inComment := false
	for line := range strings.Lines(body) {
		inComment = inComment || strings.HasPrefix(strings.TrimSpace(line), "<!--")
		if inComment {
			inComment = !strings.Contains(line, "-->")
			continue
		}
		if text := []rune(strings.TrimSpace(strings.TrimLeft(line, "#>-= \t"))); len(text) > longest {
			return string(text[:longest-1]) + "…"
		} else if len(text) > 0 {
			return string(text)
		}
	}
	return ""
}

func (g *reading) checkContent() {
	if strings.TrimSpace(g.document.Body) != "" || g.problems.Failed() || g.skipped != "" {
		return
	}
	if g.fields.Text("description") == "" {
		g.skipped = "the file has neither a description nor a body"
		g.problems.Add(diag.Warnf(diag.DialectEmpty, g.document.At, "this %s is empty, and was left out", g.document.Kind).
			WithHint("write its instructions, or exclude it"))
		return
	}
	// Authors of one-line documents put the whole instruction in the description.
	g.document.Body = g.document.Description + "\n"
}
