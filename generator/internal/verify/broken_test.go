package verify_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/verify"
)

const name = "dsh-kit"

type files = map[string]string

// working registers one tool, so that a package's only fault is the one put there.
const working = `ctx.tools.register({ name: 'kit_tool', description: 'Does nothing.', parameters: { type: 'object', properties: {} },
  output: { schema: { type: 'string' }, render: () => [] }, execute: () => '' })`

func plugin(body string) files {
	return hosttest.Plugin(name, "export const inject = ['skills', 'commands', 'systemPrompt', 'tools']\n"+
		"export function apply(ctx) {\n"+working+"\n"+body+"\n}")
}

func with(base files, path, content string) files {
	if content == "" {
		delete(base, path)
	} else {
		base[path] = content
	}
	return base
}

func manifest(members string) string {
	return fmt.Sprintf(`{"name": %q, "version": "1.0.0", "type": "module", "main": "index.js", %s}`, name, members)
}

const bundle = `"bundle": {"patch": "./cordis.patch.yml"}`

// withClient adds a client half, whose factory has this body and registers under this id.
func withClient(base files, id, factory string) files {
	base["package.json"] = manifest(`"dsh": {` + bundle + `, "client": {"platform": "web"}},
		"exports": {".": "./index.js", "./client": "./client.js", "./package.json": "./package.json"}`)
	return with(base, "client.js", fmt.Sprintf("window.__ModuleLoader__.load({ id: %q, factory(require) { %s } })", id, factory))
}

// causes maps a check to the words that its problems must hold. Where releases meet a fault at different steps, the key names each.
type causes = map[string][]string

func TestRowsThatDoNotStartAreNamed(t *testing.T) {
	t.Parallel()
	hosttest.Host(t)
	type row struct{ id, code, cause string }
	rows := []row{
		{"throws", `export function apply() { throw new Error('kaboom in apply') }`, "kaboom in apply"},
		{"waits", `export const inject = ['absentService']; export function apply() {}`, "waiting for service: absentService"},
		{"twice", `export const inject = ['commands']; export function apply(ctx) {
			for (const _ of [1, 2]) ctx.commands.register({ name: 'kit', description: 'Runs.', handler: () => ({ kind: 'success' }) })
		}`, `command "kit" is already registered`},
	}
	// The newest release names every such row in one boot. An older one exits over the first.
	perBoot := 1
	if hosttest.Default() == dsh.NewestTested() {
		perBoot = len(rows)
	}
	for together := range slices.Chunk(rows, perBoot) {
		pkg, want := plugin(""), causes{}
		for _, row := range together {
			pkg[row.id+".js"] = row.code
			pkg["cordis.patch.yml"] += fmt.Sprintf("- insert: [{id: %s, name: %s/%s.js}]\n", row.id, name, row.id)
			want["boot"] = append(want["boot"], row.cause)
		}
		failsWith(t, run(t, verify.Request{Tarball: hosttest.Tarball(t, pkg)}), want)
	}
}

// A boot is slow, so faults that do not mask one another share a package. Each is still named by its own check.
func TestBrokenPackagesFailWithTheirCause(t *testing.T) {
	t.Parallel()
	hosttest.Host(t)
	for _, broken := range []struct {
		fault  string
		files  files
		causes causes
	}{
		{
			"braces in a section", plugin(`ctx.systemPrompt.section({ name: 'kit', order: 40, text: 'Use {{x}}' })`),
			causes{"turn": {"{{x}}"}},
		},
		{
			"missing patch file, and a wrong client id", with(withClient(plugin(""), "kit", `return { apply() {} }`), "cordis.patch.yml", ""),
			causes{"manifest": {"cordis.patch.yml", `registers as "kit"`}, "add compose": {"cordis.patch.yml", "ENOENT"}},
		},
		{
			"no dsh.bundle", with(plugin(""), "package.json", manifest(`"dsh": {}`)),
			causes{"manifest": {"no dsh.bundle"}, "add": {"does not mount", "no dsh.bundle"}},
		},
		{
			"second copy of a host package",
			with(plugin(""), "package.json", manifest(`"dsh": {`+bundle+`}, "dependencies": {"@deepseek-ai/dsh-tools": "`+hosttest.Oldest()+`"}`)),
			causes{"manifest": {"second copy"}, "copies": {"second copy of @deepseek-ai/dsh-tools"}, "boot turn": {}},
		},
	} {
		t.Run(broken.fault, func(t *testing.T) {
			t.Parallel()
			failsWith(t, run(t, verify.Request{Tarball: hosttest.Tarball(t, broken.files)}), broken.causes)
		})
	}
}

// verifier is shared, so that each stock DSH boots once.
var verifier verify.Verifier

// run leaves out remove, which is slow and the same for every package. TestKeptPromisesPass has it.
func run(t *testing.T, request verify.Request) *verify.Report {
	t.Helper()
	request.DSH = cmp.Or(request.DSH, hosttest.Default())
	report, err := verifier.Run(t.Context(), request.Without("remove"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		for _, check := range report.Checks {
			if check.Status != verify.Passed {
				t.Logf("%+v", check)
			}
		}
	})
	return report
}

// failsWith demands that exactly these checks fail, each naming its causes.
func failsWith(t *testing.T, report *verify.Report, want causes) {
	t.Helper()
	if (report.Status == verify.Failed) != (len(want) > 0) {
		t.Errorf("the report's status is %s", report.Status)
	}
	problems := map[string]string{}
	for _, check := range report.Checks {
		if check.Status != verify.Failed {
			continue
		}
		expected := false
		for names := range want {
			if slices.Contains(strings.Fields(names), check.Name) {
				expected = true
				problems[names] += strings.Join(check.Problems, "\n")
			}
		}
		if !expected {
			t.Errorf("%s failed too: %v", check.Name, check.Problems)
		}
	}
	for names, words := range want {
		if problems[names] == "" {
			t.Errorf("%s did not fail", names)
		}
		for _, word := range words {
			if !strings.Contains(problems[names], word) {
				t.Errorf("%s does not fail with %q", names, word)
			}
		}
	}
}
