package verify_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/testenv"
	"dshgen/generator/internal/verify"
)

func buildKit(t *testing.T, spec, release string) generator.Package {
	t.Helper()
	hosttest.Release(release).Host(t)
	testenv.Program(t, "python3")
	port, err := generator.Load(spec)
	if err != nil {
		t.Fatal(err)
	}
	result, err := generator.Build(t.Context(), port, generator.Options{DSH: release, Out: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	return result.Packages[0]
}

// assertLines demands one line for each item of want, in order. A line holds all the parts of its item, which … divides.
func assertLines(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	holds := func(line, item string) bool {
		return !slices.ContainsFunc(strings.Split(item, " … "), func(part string) bool { return !strings.Contains(line, part) })
	}
	if !slices.EqualFunc(got, want, holds) {
		t.Errorf("%s:\n%s\nwant:\n%s", what, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// healthyWithRemoteServer copies the healthy spec, and gives it a server that nothing may call.
func healthyWithRemoteServer(t *testing.T) string {
	t.Helper()
	hosted := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a remote server was called unasked") }))
	t.Cleanup(hosted.Close)
	dir := t.TempDir()
	spec := filepath.Join(dir, "healthy.yaml")
	text, err := os.ReadFile("testdata/kit/healthy.yaml")
	edited := strings.Replace(string(text), "    keyed:", "    hosted: {url: '"+hosted.URL+"'}\n    keyed:", 1)
	if err := errors.Join(err, os.CopyFS(dir, os.DirFS("testdata/kit")), os.WriteFile(spec, []byte(edited), 0o644)); err != nil {
		t.Fatal(err)
	}
	return spec
}

func TestKeptPromisesPass(t *testing.T) {
	t.Parallel()
	companion := hosttest.Tarball(t, hosttest.Plugin("dsh-companion", `export function apply(ctx) { ctx.provide('companion', {}) }`))
	release := hosttest.Default()
	beside := verify.Verifier{With: []string{companion}}
	report, err := beside.Run(t.Context(), verify.Request{Tarball: buildKit(t, healthyWithRemoteServer(t), release).Tarball, DSH: release})
	if err != nil {
		t.Fatal(err)
	}
	failsWith(t, report, nil)
	for name, want := range map[string][]string{
		"files":     {"files as PROVENANCE.json lists"},
		"programs":  {"not on PATH: kit-absent-linter"},
		"hooks":     {"5 hooks started", "kit-absent-linter --check: it needs kit-absent-linter", "grep -q TODO starts, but it exited with 1"},
		"servers":   {"1 server listed", "hosted … only gen verify --remote calls", "keyed: it waits for KIT_UNSET_KEY"},
		"agents":    {"4 agents started", "searcher … a server that was not run"},
		"guard":     {"refused under 1 protected path"},
		"rules":     {"5 rules held", "WebFetch(domain:kit.test) … would reach the network"},
		"workflows": {"2 workflows loaded"},
		"prompt":    {"2 sections", "the style verse: it is off by default"},
		"scripts":   {"3 kinds of script"},
		"remove":    {"nothing stays mounted"},
		"scenarios": {"3 scenarios passed", `"a server that waits" … whose server was not run`},
	} {
		check := find(t, report, host.Headless, name)
		assertLines(t, name, slices.Concat([]string{check.Summary}, check.NotRun, check.Notes), want...)
		if (check.Status == verify.NotRun) != (name == "programs") {
			t.Errorf("%s is %s", name, check.Status)
		}
	}
}

// damage changes what a package does, and leaves its promises as they are. Packing it again drops the executable bits.
func damage(t *testing.T, dir string) string {
	t.Helper()
	pkg := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = fs.ReadFile(os.DirFS(dir), name)
			pkg[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	delete(pkg, "payload/notes/style.txt")
	pkg["payload/notes/terms.txt"], pkg["payload/notes/diary.txt"] = "Other terms.", "Private."

	var port host.Args
	if err := json.Unmarshal([]byte(pkg["port.json"]), &port); err != nil {
		t.Fatal(err)
	}
	named := func(list any, name string) host.Args {
		items := list.([]any)
		return items[slices.IndexFunc(items, func(item any) bool { return item.(host.Args)["name"] == name })].(host.Args)
	}
	data := func(part string) host.Args { return named(port["parts"], part)["data"].(host.Args) }
	data("protect")["pattern"] = "^payload/hooks/"
	data("scripts")["scripts"] = []string{"scripts/count.js", "scripts/count.sh"}
	rules := named(port["parts"], "permissions")
	rules["data"] = rules["data"].([]any)[:1]
	pkg["documents/workflows/2.txt"] += "const = 1"
	pkg[data("styles")["styles"].([]any)[0].(host.Args)["file"].(string)] = "Use long words."
	agents := data("delegate")["agents"]
	named(agents, "reader")["allow"], named(agents, "reader")["deny"] = nil, []string{}
	named(agents, "worker")["allow"] = []string{"read"}
	named(agents, "careful")["file"] = named(agents, "reader")["file"]
	text, err := json.Marshal(port)
	if err != nil {
		t.Fatal(err)
	}
	pkg["port.json"] = string(text)
	return hosttest.Tarball(t, pkg)
}

func TestBrokenPromisesFailWithTheirCause(t *testing.T) {
	t.Parallel()
	for _, release := range hosttest.Among(hosttest.Oldest(), hosttest.Default()) {
		t.Run(release, func(t *testing.T) {
			t.Parallel()
			testBrokenPromises(t, release)
		})
	}
}

// testBrokenPromises has, beside each broken promise, a kept one of its kind, which no check may fault.
func testBrokenPromises(t *testing.T, release string) {
	report := run(t, verify.Request{Tarball: damage(t, buildKit(t, "testdata/kit/broken.yaml", release).Dir), DSH: release})
	want := causes{
		"files": {
			"notes/run is no longer executable", "notes/style.txt is in PROVENANCE.json, but not in the package",
			"notes/terms.txt has changed", "notes/diary.txt is in the package, but not in PROVENANCE.json",
		},
		"hooks":     {"guard.js cannot start … Cannot find module '../lib/secret.js'", "kit-absent-interpreter fetch cannot start … not found"},
		"servers":   {"looping lists its tools, but does not stay up", "dead is off: it ended", "brief lists its tools, but does not stay up"},
		"guard":     {"payload/notes is not protected"},
		"rules":     {"Edit(/vendor/**) does not hold", "Bash(kit-publish *) does not hold … the user is not asked"},
		"prompt":    {`output_style is not in the system prompt … "Use plain words."`},
		"workflows": {"tally does not start … SyntaxError"},
		"agents": {
			`careful is not sent its instructions … "You are the careful."`, "querier has no tools … mcp__db__query",
			"reader has tools that it must not have … bash", "worker lacks tools … bash",
		},
		"scripts": {"kit_script (.py) does not run scripts/count.py … not one of the plugin's scripts"},
		"scenarios": {
			`"guard" fails at step 1 (write): it is not refused`, `"failure" fails at step 2 (read): it is refused or fails`,
			`"reason" … the reason lacks "is protected" … misspelt`, `"result" … the result lacks "REDACTED"; it is "echoed"`,
			`"unsent" fails at step 1 (/review main): what the model is sent lacks "Review the tag"`, `"leaked" … sent holds "echoed"`,
			`"unasked" … the user is not asked`, `"asked" … the step has no asks: bash: Push for real?`,
			`"kept" … a.txt exists`, `"unmade" … a.txt does not exist`, `"no subagent" … no subagent asks the model … the prompt is empty`,
			`"subagent" fails at step 1 (kit_agent), its subagent's call 1 (mcp__notes__echo): it is not refused`,
		},
		"quiet": {"MCP server dead is off"},
	}
	if slices.Contains(dsh.WithLSP(), release) {
		want["lsp"] = []string{"needy does not start … kit-absent-module"}
	}
	failing := causes{}
	for name, problems := range want {
		failing[name] = nil
		assertLines(t, name, find(t, report, host.Headless, name).Problems, problems...)
	}
	failsWith(t, report, failing)
}
