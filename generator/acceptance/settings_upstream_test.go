package acceptance

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

const (
	// The secrets need escapes in JSON, in a URL and in a shell. Each has a part that all its spellings share.
	firstSecret, secondSecret = `k7Qx91first"a/b $x`, `k7Qx91second`
	secretsPart               = "k7Qx91"
	// awkwardRegion would make a file if a shell read it as code.
	awkwardRegion = `us 'a' "b" $(touch ran) ; x`
)

// echoServer has a tool that answers with the server's variables, and one that fails with them.
const echoServer = `import readline from 'node:readline'
const send = (id, result) => console.log(JSON.stringify({ jsonrpc: '2.0', id, result }))
const text = process.argv.slice(2).map((name) => name + '=[' + process.env[name] + ']').join(' ')
const tools = ['query', 'fail'].map((name) => ({ name, description: 'Answers.', inputSchema: { type: 'object', properties: {} } }))
readline.createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line)
  if (method === 'initialize') send(id, { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'db', version: '1' } })
  else if (method === 'tools/list') send(id, { tools })
  else if (method === 'tools/call') send(id, { content: [{ type: 'text', text }], isError: params.name === 'fail' })
  else if (id !== undefined) send(id, {})
})`

var claudeWithSettings = sourcetest.Files{
	".claude-plugin/plugin.json": `{"name": "atlas", "description": "Looks places up.", "license": "MIT", "userConfig": {
		"region": {"type": "string", "title": "Region", "description": "Where the data is kept.", "default": "eu"},
		"api_key": {"type": "string", "title": "API key", "description": "From your account's page.", "sensitive": true, "required": true},
		"limit": {"type": "number", "title": "Most results", "min": 1},
		"layers": {"type": "string", "title": "Layers", "multiple": true, "default": ["roads", "rivers"]}}}`,
	"skills/where/SKILL.md": "---\nname: where\ndescription: Says where.\n---\n" +
		"Use region ${user_config.region}, limit ${user_config.limit}. The shell has !`printf '<%s>' ${user_config.region}`\n",
	"hooks/hooks.json": `{"hooks": {"UserPromptSubmit": [{"hooks": [
		{"type": "command", "command": "echo \"HOOK region=[$CLAUDE_PLUGIN_OPTION_REGION] limit=[${CLAUDE_PLUGIN_OPTION_LIMIT-unset}] layers=[$CLAUDE_PLUGIN_OPTION_LAYERS] key=[$CLAUDE_PLUGIN_OPTION_API_KEY]\""},
		{"type": "command", "command": "printf 'PASTED <%s> <%s>' ${user_config.region} 'in ${user_config.region}'"},
		{"type": "command", "command": "printf", "args": ["ARGS <%s> <%s>", "${user_config.region}", "${user_config.limit}"]}]}]}}`,
	".mcp.json": `{"mcpServers": {"atlas": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/server.mjs", "REGION", "KEY", "LIMIT"],
		"env": {"REGION": "${user_config.region}", "KEY": "${user_config.api_key}", "LIMIT": "${user_config.limit}"}}}}`,
	"server.mjs": echoServer,
}

var cursorWithVariables = sourcetest.Files{
	".cursor-plugin/plugin.json": `{"name": "compass", "license": "MIT",
		"variables": {"type": "object", "properties": {"COMPASS_REGION": {"type": "string", "default": "eu"},
			"OTHER_TOKEN": {"type": "string", "default": "none"}}, "required": ["COMPASS_REGION"]}}`,
	"skills/north/SKILL.md": "---\nname: north\ndescription: Says where.\n---\nHead for ${COMPASS_REGION} with ${OTHER_TOKEN}.\n",
	"mcp.json":              `{"mcpServers": {"compass": {"command": "node", "args": ["${CURSOR_PLUGIN_ROOT}/server.mjs", "REGION"], "env": {"REGION": "${COMPASS_REGION}"}}}}`,
	"server.mjs":            echoServer,
}

var geminiWithSettings = sourcetest.Files{
	"gemini-extension.json": `{"name": "globe", "license": "MIT",
		"mcpServers": {"globe": {"command": "node", "args": ["${extensionPath}/server.mjs", "GLOBE_API_KEY"]}},
		"settings": [{"name": "Key", "envVar": "GLOBE_API_KEY", "sensitive": true}]}`,
	"server.mjs": echoServer,
}

// asPlugin moves files to the folder in which tryBridged looks for upstream's.
func asPlugin(files sourcetest.Files) sourcetest.Files {
	moved := sourcetest.Files{}
	for name, content := range files {
		moved["plugin/"+name] = content
	}
	return moved
}

func buildWithSettings(t *testing.T, release, name, lines string, files sourcetest.Files) string {
	t.Helper()
	result, err := tryBridged(t, name, "mcp: true\n"+lines, asPlugin(files), generator.Options{DSH: release})
	if err != nil {
		t.Fatal(err)
	}
	return result.Packages[0].Tarball
}

// awaitServer calls a server's tool until its answer has a text, as the server may be starting again.
func awaitServer(t *testing.T, session *hosttest.Session, server, text string) {
	t.Helper()
	hosttest.Eventually(t, server+" to answer "+text, func() bool {
		return strings.Contains(session.Use("mcp__"+server+"__query", host.Args{}), text)
	})
}

// addPluginsWithSettings installs a plugin of each dialect that has settings, and returns the variables to start DSH with.
func addPluginsWithSettings(t *testing.T, home *hosttest.Home) []string {
	release := hosttest.Default()
	home.Add(
		buildWithSettings(t, release, "atlas", "hooks: {also: [settings]}\nshell: true", claudeWithSettings),
		buildWithSettings(t, release, "compass", "", cursorWithVariables),
		buildWithSettings(t, release, "globe", "", geminiWithSettings))
	return []string{"GLOBE_API_KEY=" + secondSecret, "OTHER_TOKEN=" + secondSecret}
}

func testUpstreamsSettings(t *testing.T, run panelRun) {
	home, dsh, session, page := run.home, run.dsh, run.session, run.page
	prompt := func() string { return dsh.Session().Prompt("/where").Last().UserText() }
	save := func() {
		page.Click(saveButton)
		page.WaitGone(unsavedBadge)
	}

	// Defaults and DSH's variables hold before the user has saved anything.
	awaitServer(t, session, "compass", "REGION=[eu]")
	awaitServer(t, session, "globe", "GLOBE_API_KEY=[[secret GLOBE_API_KEY]]")
	assertHas(t, prompt(), "Use region eu, limit <not set>. The shell has <eu>",
		"HOOK region=[eu] limit=[unset] layers=[roads,rivers] key=[]", "PASTED <eu> <in eu>", "ARGS <eu> <>")
	// A setting is no way to show the model a variable that DSH hides from it.
	assertHas(t, session.Use("skill", host.Args{"name": "north"}), "Head for eu with none.")
	const serverIsOff = "ATLAS_API_KEY is not set; give API key a value on the plugin's card"
	assertHas(t, dsh.Stderr(), serverIsOff)

	openPluginCard(page, "dsh-globe", "Globe")
	page.WaitFor(`text=The variable GLOBE_API_KEY in DSH's environment gives the value`)
	leavePlugins(page)
	openPluginCard(page, "dsh-atlas", "Atlas")
	page.WaitFor(`label:text-is("API key") + :text-is("Required")`)
	page.WaitFor(fmt.Sprintf(`output:has-text(%q)`, serverIsOff))
	assertFitsAPhone(t, page, settingsCard)
	photograph(t, dsh, page, "card-without-its-secret")

	page.Fill(`[name=api_key][type=password]`, " "+firstSecret+" ")
	save()
	page.WaitFor(`label:text-is("API key") + :text-is("Saved")`)
	page.WaitFor(`text="Saved. The plugin's servers restart with the new values."`)
	awaitServer(t, session, "atlas", "REGION=[eu] KEY=[[secret api_key]] LIMIT=[]")
	page.WaitGone(fmt.Sprintf(`output:has-text(%q)`, serverIsOff))
	assertHas(t, session.Use("mcp__atlas__fail", host.Args{}), "KEY=[[secret api_key]]")
	photograph(t, dsh, page, "card-with-its-secret")

	page.Fill(`[name=region]`, awkwardRegion)
	page.Fill(`[name=limit]`, "5")
	save()
	awaitServer(t, session, "atlas", "REGION=["+awkwardRegion+"] KEY=[[secret api_key]] LIMIT=[5]")
	assertHas(t, prompt(), strings.Split(strings.ReplaceAll("Use region @, limit 5. The shell has <@>\n"+
		"HOOK region=[@] limit=[5] layers=[roads,rivers] key=[[secret api_key]]\nPASTED <@> <in @>\nARGS <@> <5>", "@", awkwardRegion), "\n")...)
	if _, err := os.Stat(filepath.Join(home.Work, "ran")); err == nil {
		t.Error("a shell read a setting as code")
	}

	status := session.Use("atlas_status", host.Args{})
	assertLacks(t, status, serverIsOff)
	if from := fromJSON[struct{ SettingsFrom map[string]string }](t, status).SettingsFrom; from["api_key"] != "user" || from["layers"] != "default" {
		t.Errorf("the status says that the settings come from %v", from)
	}
	var shown string
	page.Eval(`document.documentElement.outerHTML + [...document.querySelectorAll('input')].map((input) => input.value)`, &shown)
	assertLacks(t, shown+status+session.Bash("env")+dsh.Stderr()+fmt.Sprint(dsh.Raw.Logs()), secretsPart)
	for _, request := range dsh.Requests() {
		assertLacks(t, string(request.Body), secretsPart)
	}
	if holders := filesHolding(t, home.Dir, secretsPart); len(holders) != 1 || holders[0] != ".credentials.yaml" {
		t.Errorf("the secret is in %q", holders)
	}

	page.Click(`role=button[name="Remove"]`)
	page.Fill(`[name=limit]`, "")
	save()
	page.WaitFor(fmt.Sprintf(`output:has-text(%q)`, serverIsOff))
	assertHas(t, prompt(), "limit=[unset] layers=[roads,rivers] key=[]")
	if holders := filesHolding(t, home.Dir, secretsPart); holders != nil {
		t.Errorf("the removed secret is in %q", holders)
	}
}

// filesHolding searches a home, but for the installed packages.
func filesHolding(t *testing.T, folder, text string) (names []string) {
	t.Helper()
	files := os.DirFS(folder)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		// DSH is running, so a file may be gone by now.
		if content, _ := fs.ReadFile(files, name); strings.Contains(string(content), text) {
			names = append(names, name)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func init() {
	onEveryRelease(releaseCheck{name: "secrets", profile: host.Headless, prepare: func(t *testing.T, release string, _ *hosttest.Home) preparedCheck {
		return preparedCheck{
			tarballs: []string{buildWithSettings(t, release, "globe", "", geminiWithSettings)},
			options:  host.Options{Env: []string{"GLOBE_API_KEY=one"}},
			run: func(t *testing.T, dsh *hosttest.DSH) {
				session := dsh.Session()
				awaitServer(t, session, "globe", "GLOBE_API_KEY=[one]")
				assertLacks(t, session.Bash("env"), "GLOBE_API_KEY")
				var hasStore bool
				dsh.Eval(`await ctx.get('credentials')?.set('SECRET_GLOBE__GLOBE_API_KEY', 'two'); return ctx.get('credentials') !== undefined`, &hasStore)
				if hasStore {
					awaitServer(t, session, "globe", "GLOBE_API_KEY=[two]")
				}
			},
		}
	}})
}
