package adapt

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/placeholder"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

type files map[string]string

// port is a plugin named kit with the skills tidy and principle-be-brief, the command plan (renamed
// kit-plan), the agent fact_agent and the server "My DB", and whatever else a test adds.
type port struct {
	// release is the target, by default the oldest line.
	dialect, spec, release string
	upstream, beside       files
	// unshipped files are in the source and not in the payload.
	unshipped []string
	unpinned  bool
}

const (
	tidyFile = "skills/tidy/SKILL.md"
	planFile = "commands/plan.md"
	// installed is where the tests' package lies.
	installed = "/my kit"
)

func skillText(name, body string) string {
	return fmt.Sprintf("---\nname: %s\ndescription: Does %s.\n---\n%s", name, name, body)
}

func (p port) input(t testing.TB) Input {
	t.Helper()
	all := files{
		".claude-plugin/plugin.json":         `{"name": "kit"}`,
		".mcp.json":                          `{"mcpServers": {"My DB": {"command": "db"}}}`,
		tidyFile:                             skillText("tidy", "Tidy."),
		"skills/tidy/scripts/own.py":         "",
		"skills/principle-be-brief/SKILL.md": skillText("principle-be-brief", "Be brief."),
		planFile:                             "---\ndescription: Plans.\n---\nPlan.",
		"agents/fact_agent.md":               skillText("fact_agent", "Check."),
		"scripts/go.sh":                      "",
		"scripts/go.py":                      "",
	}
	maps.Copy(all, p.upstream)
	tree := &source.Tree{Label: "up"}
	for path, text := range all {
		tree.Files = append(tree.Files, fileset.Text(path, text))
	}
	tree.Files = fileset.Sorted(tree.Files)
	folder := fstest.MapFS{}
	for path, text := range p.beside {
		folder[path] = &fstest.MapFile{Data: []byte(text)}
	}
	const head = "spec: 1\npackage: {name: dsh-kit}\nsource: {path: up, dialect: claude}\ncommands: {rename: {plan: kit-plan}}\n"
	parsed, problems := spec.Parse(spec.Folder{FS: folder}, []byte(head+p.spec))
	if problems.Failed() {
		t.Fatal(problems)
	}
	target, _ := dsh.Resolve(cmp.Or(p.release, dsh.Versions()[0]), diag.Pos{})
	in := Input{Spec: parsed, Source: &source.Source{Plugin: tree, Outer: &source.Tree{}}, Line: target.Line, Binding: !p.unpinned}
	if in.Inventory, problems = dialect.Discover(parsed, in.Source, in.Line); problems.Failed() {
		t.Fatal(problems)
	}
	in.Inventory.Dialect = cmp.Or(p.dialect, "claude")
	in.Payload = slices.DeleteFunc(slices.Clone(tree.Files), func(f fileset.File) bool { return slices.Contains(p.unshipped, f.Path) })
	return in
}

func (p port) run(t testing.TB) (*Result, diag.List) {
	t.Helper()
	return Run(p.input(t))
}

// with returns the port with the body of one document, tidyFile or planFile, replaced.
func (p port) with(file, body string) port {
	upstream := files{file: skillText("tidy", body)}
	if file == planFile {
		upstream[file] = "---\nargument-hint: x\ndescription: Plans.\n---\n" + body
	}
	for path, text := range p.upstream {
		if path != file {
			upstream[path] = text
		}
	}
	p.upstream = upstream
	return p
}

func documentAt(t testing.TB, result *Result, file string) Document {
	t.Helper()
	i := slices.IndexFunc(result.Documents, func(d Document) bool { return d.Path == file })
	if i < 0 {
		t.Fatalf("no document comes from %s", file)
	}
	return result.Documents[i]
}

// adapt returns what the model gets for one body, when the user's input is IN.
func (p port) adapt(t testing.TB, file, body string) (prelude, adapted string) {
	t.Helper()
	result, problems := p.with(file, body).run(t)
	if problems.Failed() {
		t.Fatal(problems)
	}
	text := documentAt(t, result, file).Text
	text = filled(text, installed, "IN")
	if strings.HasPrefix(text, "> In DeepSeek Harness:") {
		prelude, text, _ = strings.Cut(text, "\n\n")
	}
	return prelude, text
}

var sessionPlaceholder = regexp.MustCompile(`\{\{gen:((?:run|search|file|end|session|effort|data|workspace)[a-z-]*|(?:input|word-\d)-[a-z]+)[^{}]*\}\}`)

// filled fills in what is known without a session, and shows the other placeholders as «name».
func filled(text, root, input string) string {
	values := placeholder.Values{Root: root, Input: input, Words: []string{"WORD0", "WORD1", "WORD2"}}
	return strings.Join(placeholder.Known(sessionPlaceholder.ReplaceAllString(text, "«$1»"), values), "«?»")
}

// same, as the wanted text, means that nothing changes.
const same = "(same)"

func (p port) checkBodies(t *testing.T, file string, cases map[string]string) {
	t.Helper()
	for body, want := range cases {
		if want == same {
			want = body
		}
		if _, got := p.adapt(t, file, body); got != want {
			t.Errorf("\nfrom %q\n got %q\nwant %q", body, got, want)
		}
	}
}

// summary gives each diagnostic as its severity, code and line.
func summary(problems diag.List) []string {
	var lines []string
	for _, problem := range problems.Sorted() {
		lines = append(lines, fmt.Sprintf("%s %s %s:%d", problem.Severity, problem.Code, problem.File, problem.Line))
	}
	return lines
}
