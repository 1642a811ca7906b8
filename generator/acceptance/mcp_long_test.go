//go:build long

package acceptance

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/testenv"
	"dshgen/generator/internal/testenv/upstream"
)

func TestMCPLoginInChromium(t *testing.T) {
	t.Parallel()
	plugin := buildRemotePlugin(t, hosttest.Default())
	home := hosttest.Web(t, plugin.tarball)
	opened := home.Raw.Scratch("opened")
	options := plugin.options
	options.Patch, options.Env = "", append(options.Env, "BROWSER="+writeProgram(t, "browser", fmt.Sprintf(`printf %%s "$1" >'%s'`, opened)))
	run := home.Start(options)
	page := run.Open(host.PageOptions{})
	allow := func(address, server string) {
		page.Eval(fmt.Sprintf("void setTimeout(() => { location.href = %q })", address), new(any))
		page.Click("#allow")
		page.WaitFor("text=Logged in to MCP server " + server)
		page.Load(run)
	}
	whoami := func(server string) string { return run.Session().Use("mcp__"+server+"__whoami", host.Args{}) }

	page.Submit("/far-mcp login notes")
	page.WaitFor(`output:has-text("Log in to MCP server notes in your browser")`)
	var address []byte
	hosttest.Eventually(t, "the command opens a browser", func() bool {
		address, _ = os.ReadFile(opened)
		return len(address) > 0
	})
	page.AssertClean()
	assertHas(t, string(address), "code_challenge_method=S256", "redirect_uri=http%3A%2F%2F127.0.0.1%3A")
	allow(string(address), "notes")
	assertHas(t, whoami("notes"), "a user with notes")

	const row = `[data-action-row="mcp-lazy"] `
	openPluginCard(page, "dsh-far", "Far")
	page.WaitFor(`[data-action-row="mcp-notes"] >> text=On, logged in`)
	page.WaitFor(`[data-action-row="mcp-known"] >> text=Off until you log in`)
	page.Click(row + "button[name=login]")
	page.WaitFor(row + "a")
	var link string
	page.Eval(fmt.Sprintf("document.querySelector(%q).href", row+"a"), &link)
	allow(link, "lazy")
	assertHas(t, whoami("lazy"), "a user with notes")
	openPluginCard(page, "dsh-far", "Far")
	page.Click(row + "button[name=logout]")
	page.WaitFor(row + "button[name=login]")
	assertHas(t, whoami("lazy"), "invalid_token")

	// The renewal spends the refresh token, so the next run works only if the new one was saved.
	plugin.hosted.control(t, "expire")
	assertHas(t, whoami("notes"), "a user")
	run.Stop()
	stored, err := os.ReadFile(filepath.Join(home.Dir, ".credentials.yaml"))
	if err != nil || strings.Count(string(stored), `"refresh-`) != 1 {
		t.Errorf("the credential store should hold one login: %s, %v", stored, err)
	}
	plugin.hosted.control(t, "expire")
	run = home.Start(options)
	assertHas(t, whoami("notes"), "a user with notes")
	assertHas(t, run.Session().Command("/far-mcp").Text, "notes: on (logged in)", "known: off: it needs a login")
	if counts := plugin.hosted.control(t, "counts"); counts.Registrations != 2 || counts.Refreshes != 2 {
		t.Errorf("want two registrations and two renewals, got %+v", counts)
	}
}

// writeProgram writes a shell script in a folder of its own.
func writeProgram(t *testing.T, name, line string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(program, []byte("#!/bin/sh\n"+line+"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	return program
}

// The oldest release has a client that drops a server's instructions.
func TestServersOnTheOldestRelease(t *testing.T) {
	t.Parallel()
	release := hosttest.Oldest()
	plugin := buildRemotePlugin(t, release)
	near := buildForRelease(t, release, "near", "mcp: {instructions: true}\n", sourcetest.Files{
		"plugin/.claude-plugin/plugin.json": `{"name": "near"}`,
		"plugin/.mcp.json":                  fmt.Sprintf(`{"everything": {"command": "node", "args": [%q]}}`, referenceServer(t)),
	})
	plugin.options.Config["dsh-near"] = plugin.options.Config["dsh-far"]
	run := hosttest.Release(release).Home(t, host.Headless, plugin.tarball, near).Start(plugin.options)
	assertHas(t, run.Session().Prompt("hello").Last().System(), "### MCP server: everything")
	plugin.check(t, run)
}

func init() {
	onEveryRelease(releaseCheck{name: "lsp", profile: host.Web, prepare: prepareLanguageServers})
}

// optionsServer is a language server whose hover text tells the options that it was started with.
const optionsServer = `
let options, unread = Buffer.alloc(0)
process.stdin.on('data', (chunk) => {
  unread = Buffer.concat([unread, chunk])
  for (let head; (head = /^Content-Length: (\d+)\r\n\r\n/.exec(unread)) && unread.length >= head[0].length + +head[1]; ) {
    const { id, method, params } = JSON.parse(unread.subarray(head[0].length, head[0].length + +head[1]))
    unread = unread.subarray(head[0].length + +head[1])
    if (method === 'initialize') options = params.initializationOptions
    if (method === 'exit') process.exit()
    const result = {
      initialize: { capabilities: { hoverProvider: true, textDocumentSync: 1 } },
      'textDocument/hover': { contents: options.licenceKey + ' in ' + options.cache },
    }[method]
    const body = JSON.stringify({ jsonrpc: '2.0', id, result: result ?? null })
    if (id !== undefined) process.stdout.write('Content-Length: ' + Buffer.byteLength(body) + '\r\n\r\n' + body)
  }
})`

func prepareLanguageServers(t *testing.T, release string, home *hosttest.Home) (check preparedCheck) {
	for _, name := range []string{"pyright-lsp", "csharp-lsp"} {
		dir := filepath.Join(t.TempDir(), name)
		if _, err := generator.Init(t.Context(), upstream.Dir(t, "claude-plugins-official"), generator.InitOptions{Dir: dir, Plugin: name}); err != nil {
			t.Fatal(err)
		}
		check.tarballs = append(check.tarballs, buildRef(t, dir, generator.Options{DSH: release}).Tarball)
	}
	licensed, err := tryBridged(t, "licensed", "lsp: true", sourcetest.Files{
		"plugin/server.js": optionsServer,
		"plugin/.lsp.json": `{"paid": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/server.js"], "extensionToLanguage": {".paid": "paid"},
			"initializationOptions": {"licenceKey": "Zq8k2Lw0Pm5Rt7Vx", "cache": "${HOME}"}}}`,
	}, generator.Options{DSH: release})
	if err != nil {
		t.Fatal(err)
	}
	check.tarballs = append(check.tarballs, licensed.Packages[0].Tarball)
	home.Write("a.paid", "a\n")
	home.Write("shapes.py", "def area(side: int) -> int:\n    return side * side\n")
	home.Write("main.py", "from shapes import area\n\narea(2)\n")
	pyright := writeProgram(t, "pyright-langserver", fmt.Sprintf(`exec node '%s' "$@"`, filepath.Join(testenv.NodeModule(t, "pyright"), "langserver.index.js")))
	path := slices.Concat([]string{filepath.Dir(pyright)}, hosttest.Host(t).Tools, []string{os.Getenv("PATH")})
	check.options.Env = []string{"PATH=" + strings.Join(path, string(os.PathListSeparator)), `PAID_LICENCEKEY=the "user's" key`}
	check.run = func(t *testing.T, run *hosttest.DSH) {
		s := run.Session()
		assertHas(t, s.Use("lsp", host.Args{"operation": "goToDefinition", "file_path": "main.py", "line": 3, "character": 2}), "shapes.py:1:5")
		assertHas(t, s.Use("lsp", host.Args{"operation": "hover", "file_path": "main.py", "line": 3, "character": 2}), "side: int")
		assertHas(t, s.Use("lsp", host.Args{"operation": "hover", "file_path": "a.paid", "line": 1, "character": 1}), `the "user's" key in ${HOME}`)
		assertHas(t, run.Stderr(), "language server csharp-ls is off: csharp-ls is not on PATH")
	}
	return check
}
