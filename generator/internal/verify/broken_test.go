package verify_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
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

func TestBrokenPackagesFailWithTheirCause(t *testing.T) {
	hosttest.Host(t)
	for _, broken := range []struct {
		fault  string
		files  files
		web    bool
		causes causes
	}{
		{"throw in apply", plugin(`throw new Error('kaboom in apply')`), false, causes{"boot": {"kaboom in apply"}}},
		{
			"silent faults in the host", plugin(`ctx.inject(['settings'], ({ settings }) => { settings.enrol() })
				ctx.inject(['absentService'], () => {})
				ctx.skills.register({ name: 'kit-skill', description: 'Helps.', content: 'Body' })`), false,
			causes{
				"active": {"threw", "settings.enrol is not a function", "never starts", "absentService"},
				"quiet":  {"settings.enrol is not a function"},
				"skills": {"kit-skill is listed but does not load", "source"},
			},
		},
		{
			"unsatisfied host inject", hosttest.Plugin(name, `export const inject = ['absentService']; export function apply() {}`), false,
			causes{"boot": {"waiting for service: absentService"}},
		},
		{
			"braces in a section", plugin(`ctx.systemPrompt.section({ name: 'kit', order: 40, text: 'Use {{x}}' })`), false,
			causes{"turn": {"{{x}}"}},
		},
		{
			"duplicate command",
			plugin(`for (const _ of [1, 2]) ctx.commands.register({ name: 'kit', description: 'Runs.', handler: () => ({ kind: 'success' }) })`), false,
			causes{"boot": {`command "kit" is already registered`}},
		},
		{
			"missing patch file", with(plugin(""), "cordis.patch.yml", ""), false,
			causes{"manifest": {"cordis.patch.yml"}, "add compose": {"cordis.patch.yml", "ENOENT"}},
		},
		{
			"no dsh.bundle", with(plugin(""), "package.json", manifest(`"dsh": {}`)), false,
			causes{"manifest": {"no dsh.bundle"}, "add": {"does not mount", "no dsh.bundle"}},
		},
		{
			"second copy of a host package",
			with(plugin(""), "package.json", manifest(`"dsh": {`+bundle+`}, "dependencies": {"@deepseek-ai/dsh-tools": "`+hosttest.Oldest()+`"}`)), false,
			causes{"manifest": {"second copy"}, "copies": {"second copy of @deepseek-ai/dsh-tools"}, "boot turn": {}},
		},
		{
			"does nothing but warn", hosttest.Plugin(name, `export function apply(ctx) { ctx.logger.warn('gave up early'); console.error('sorry') }`), false,
			causes{"registered": {"does nothing"}, "quiet": {"gave up early", "stderr: sorry"}},
		},
		{
			"unsatisfied client inject", withClient(plugin(""), name, `return { inject: ['absentService'], apply() {} }`), true,
			causes{"page": {"takes the whole app down", "waiting for service: absentService"}},
		},
		{
			"wrong client id", withClient(plugin(""), "kit", `return { apply() {} }`), true,
			causes{"manifest": {`registers as "kit"`}, "page": {`without registering "dsh-kit"`}},
		},
		{
			"unprovided client import", withClient(plugin(""), name, `require('clsx'); return { apply() {} }`), true,
			causes{"page": {`require("clsx") missed the module table`}},
		},
		{
			"client that is never served",
			with(withClient(plugin(""), name, `return { apply() {} }`), "package.json", manifest(`"dsh": {`+bundle+`, "client": {"platform": "browser"}},
				"exports": {".": "./index.js", "./client": "./client.js", "./package.json": "./package.json"}`)), true,
			causes{"manifest": {`platform is not "web"`}, "client": {"does not serve"}, "page": {"does not load the client half"}},
		},
		{
			"silent faults in the page", withClient(plugin(""), name, `return { inject: ['slots'], apply(ctx) {
				ctx.inject(['absentService'], () => {})
				ctx.inject(['locale'], () => { throw new Error('kaboom in the page') })
				ctx.slots.inject('absent.slot', () => () => {})
				ctx.slots.inject('settings.section', () => ctx.slots.register(
					{ name: 'settings.section', id: 'kit', label: () => 'Kit' }, () => { throw new Error('kaboom in a component') }))
			} }`), true,
			causes{"page": {"waits for the service absentService", "kaboom in the page", "slot absent.slot", "kaboom in a component"}},
		},
	} {
		t.Run(broken.fault, func(t *testing.T) {
			t.Parallel()
			request := verify.Request{Tarball: hosttest.Tarball(t, broken.files)}
			if broken.web {
				hosttest.Browser(t)
				request.Profile = host.Web
			}
			failsWith(t, run(t, request), broken.causes)
		})
	}
}

// verifier is shared, so that each stock host boots once.
var verifier verify.Verifier

func run(t *testing.T, request verify.Request) *verify.Report {
	t.Helper()
	request.DSH = hosttest.Default()
	report, err := verifier.Run(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		for _, check := range report.Checks {
			t.Logf("%+v", check)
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
