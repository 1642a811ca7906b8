package dialect

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/spec"
)

// longestName keeps a document's file name, which is made from its name, legal everywhere.
const longestName = 128

var (
	skillName   = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	commandName = regexp.MustCompile(`^[a-z][a-z0-9_-]*$`)
	notInSlug   = regexp.MustCompile(`[^a-z0-9]+`)
	plainKey    = regexp.MustCompile(`^[A-Za-z][\w./-]*$`)
)

// Slug gives name in kebab-case, without accents. It is empty if name has no Latin letter or digit.
func Slug(name string) string {
	return strings.Trim(notInSlug.ReplaceAllString(unaccented(name), "-"), "-")
}

var plainLetters = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ı", "i")

func unaccented(name string) string {
	spelled := plainLetters.Replace(strings.ToLower(name))
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFKD.String(spelled))
}

// bestSlug slugs the first name that loses no letter by it, else the first that keeps any.
func bestSlug(names []string) string {
	partial := ""
	for _, name := range names {
		slug := Slug(name)
		if slug != "" && !strings.ContainsFunc(unaccented(name), func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) }) {
			return slug
		}
		partial = cmp.Or(partial, slug)
	}
	return partial
}

// conflict is a document that cannot keep its name.
type conflict struct {
	// document is as it was, with the name that it cannot keep.
	document Document
	code     diag.Code
	// problem is the rest of a sentence that starts by naming the document.
	problem string
	// key and name make the rename entry that resolves it.
	key, name string
}

// namespace knows who holds each name. DSH lists skills and agents in one catalog, and shows
// commands and user-invocable skills in one menu.
type namespace struct {
	catalog, menu, instructions map[string]Document
	reserved                    []string
	// taken maps the names of other plugins to those plugins.
	taken map[string]string
}

func (n namespace) tables(d Document) []map[string]Document {
	switch {
	case d.Kind == Instruction:
		return []map[string]Document{n.instructions}
	case d.Kind == Command:
		return []map[string]Document{n.menu}
	case d.UserInvocable:
		return []map[string]Document{n.catalog, n.menu}
	}
	return []map[string]Document{n.catalog}
}

// claim gives the document its name, or says why not.
func (n namespace) claim(d Document) (code diag.Code, problem string) {
	if problem := invalidName(d); problem != "" {
		return diag.NameInvalid, problem
	}
	if d.UserInvocable && slices.Contains(n.reserved, d.Name) {
		return diag.NameTaken, fmt.Sprintf("would be /%s, which is one of DSH's own commands", d.Name)
	}
	if plugin := n.taken[d.Name]; plugin != "" && d.Kind != Instruction {
		return diag.NameTaken, fmt.Sprintf("would be called %q, a name that %s has", d.Name, plugin)
	}
	for _, table := range n.tables(d) {
		if holder, taken := table[d.Name]; taken {
			return diag.NameClash, fmt.Sprintf("would be called %q, as is %s", d.Name, holder.label())
		}
	}
	for _, table := range n.tables(d) {
		table[d.Name] = d
	}
	return 0, ""
}

func invalidName(d Document) string {
	switch {
	case d.Name == "":
		return "has no name in Latin letters, which DSH needs"
	case len(d.Name) > longestName:
		return fmt.Sprintf("has a name of more than %d characters", longestName)
	case d.Kind == Command && !commandName.MatchString(d.Name):
		return fmt.Sprintf("would be called %q, but a command's name is a letter followed by a-z, 0-9, - and _", d.Name)
	case d.Kind != Command && !skillName.MatchString(d.Name):
		return fmt.Sprintf("would be called %q, but a skill's name is words of a-z and 0-9 joined by hyphens", d.Name)
	}
	return ""
}

func (d Document) label() string { return fmt.Sprintf("the %s %q (%s)", d.Kind, d.Upstream[0], d.Path) }

// settleNames gives every document a name that it can keep, and returns those that needed a new one.
// Earlier documents keep theirs, and no new name displaces a name that was fine.
func settleNames(documents []Document, port string, line *dsh.Line, taken map[string]string) []conflict {
	names := namespace{map[string]Document{}, map[string]Document{}, map[string]Document{}, line.Commands, taken}
	var conflicts []conflict
	var losers []int
	for i, document := range documents {
		if code, problem := names.claim(document); problem != "" {
			conflicts = append(conflicts, conflict{document: document, code: code, problem: problem, key: keyFor(document, documents)})
			losers = append(losers, i)
		}
	}
	for i, loser := range losers {
		document := &documents[loser]
		choices := alternatives(conflicts[i], port)
		for attempt := 0; ; attempt++ {
			document.Name = choices(attempt)
			if _, problem := names.claim(*document); problem == "" {
				break
			}
		}
		conflicts[i].name = document.Name
	}
	return conflicts
}

// alternatives numbers the names to try in place of a conflict's, from the most natural on.
func alternatives(c conflict, port string) func(attempt int) string {
	d := c.document
	base := Slug(d.Name)
	base = strings.Trim(base[:min(len(base), longestName/2)], "-")
	if !commandName.MatchString(port) || !skillName.MatchString(port) || len(port) > longestName/3 {
		port = "port"
	}
	var first []string
	if other := Slug(d.Upstream[len(d.Upstream)-1]); c.code == diag.NameClash && strings.Contains(other, base) {
		first = append(first, other)
	}
	switch {
	case base == "":
		base = string(d.Kind)
	case c.code == diag.NameClash:
		first = append(first, base+"-"+string(d.Kind))
	default:
		first = append(first, base, port+"-"+base)
	}
	return func(attempt int) string {
		if attempt < len(first) {
			return first[attempt]
		}
		return fmt.Sprintf("%s-%s-%d", port, base, attempt-len(first)+1)
	}
}

// keyFor names the document in a spec: by upstream's name, unless another in its section has that name too.
func keyFor(document Document, documents []Document) string {
	name := document.Upstream[0]
	for _, other := range documents {
		if other.Path != document.Path && sectionKey(other.Kind) == sectionKey(document.Kind) && slices.Contains(other.keys(), name) {
			return document.Path
		}
	}
	return name
}

func (c conflict) diagnostic(s *spec.Spec) diag.Diagnostic {
	section, at, key := sectionOf(s, c.document.Kind), c.document.At, c.key
	if entry, ok := lookup(section.Rename, c.document); ok {
		at = s.ValueAt(section.key, "rename", entry.Key)
	} else if c.code == diag.NameInvalid && section.Prefix != "" && c.document.Name != "" {
		at = s.ValueAt(section.key, "prefix")
	}
	if !plainKey.MatchString(key) {
		key = strconv.Quote(key)
	}
	return diag.Errorf(c.code, at, "%s %s", c.document.label(), c.problem).
		WithHint("rename it in the spec: %s: {rename: {%s: %s}}", section.key, key, c.name)
}

// renames lists every document whose name is not upstream's, so that a new spec shows each change.
func renames(documents []Document, conflicts []conflict) []Edit {
	var edits []Edit
	for _, d := range documents {
		i := slices.IndexFunc(conflicts, func(c conflict) bool { return c.document.Path == d.Path && c.document.Kind == d.Kind })
		switch {
		case i >= 0:
			edits = append(edits, Edit{Section: sectionKey(d.Kind), Key: conflicts[i].key, Name: d.Name, Reason: "it " + conflicts[i].problem})
		case d.Name != d.Upstream[0] && d.Kind != Instruction:
			edits = append(edits, Edit{Section: sectionKey(d.Kind), Key: keyFor(d, documents), Name: d.Name, Reason: "DSH's names are kebab-case"})
		}
	}
	return edits
}
