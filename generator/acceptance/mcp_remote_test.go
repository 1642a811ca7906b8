package acceptance

import (
	"fmt"
	"net"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

// remotePlugin is a plugin with each kind of remote server, and the checks of it that need no browser.
type remotePlugin struct {
	hosted  hostedServer
	tarball string
	// options give it a credential store in any profile, and a browser that does nothing.
	options host.Options
}

func buildRemotePlugin(t *testing.T, release string) remotePlugin {
	t.Helper()
	hosted, port := serveHosted(t), freePort(t)
	hosted.control(t, "register?redirect="+url.QueryEscape(fmt.Sprintf("http://localhost:%d/callback", port)))
	const endpoints = `"authorizationUrl": "HOSTED/authorize?as=named", "tokenUrl": "HOSTED/token", "scopes": ["listed"]`
	tarball := buildForRelease(t, release, "far", "mcp: {login: true, sse: true, instructions: true}\n", sourcetest.Files{
		"plugin/.claude-plugin/plugin.json": `{"name": "far"}`,
		"plugin/.mcp.json": hosted.fill(fmt.Sprintf(`{
			"notes": {"type": "http", "url": "HOSTED/mcp", "excludeTools": ["hang"]},
			"known": {"type": "sse", "url": "HOSTED/sse",
				"oauth": {"clientId": "known", "clientSecret": "${KNOWN_SECRET}", "callbackPort": %d, "scopes": "pinned"}},
			"named": {"type": "http", "url": "HOSTED/mcp", "oauth": {%[2]s}},
			"named-known": {"type": "http", "url": "HOSTED/mcp",
				"oauth": {%[2]s, "clientId": "known", "clientSecret": "${KNOWN_SECRET}", "callbackPort": %[1]d}},
			"lazy": {"type": "http", "url": "HOSTED/lazy"},
			"plain": {"type": "http", "url": "MORTAL/open", "timeout": 1000},
			"stream": {"url": "MORTAL/open-sse", "timeout": 1000}}`, port, endpoints)),
	})
	return remotePlugin{hosted: hosted, tarball: tarball, options: host.Options{
		Env:    []string{"KNOWN_SECRET=known-secret", "BROWSER=no-such-browser"},
		Patch:  "- {id: credentials, disabled: false}\n",
		Config: map[string]any{"dsh-far": map[string]any{"mcpStartupWaitMs": 120_000}},
	}}
}

func freePort(t *testing.T) int {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// answerLogin follows a link of the page that /far-mcp login names, and returns the page that this leads to.
func answerLogin(t *testing.T, s *hosttest.Session, server, link string) string {
	t.Helper()
	answer := s.Command("/far-mcp login " + server)
	if answer.Kind != "success" {
		t.Fatal(answer.Text)
	}
	page := fetchText(t, answer.Text[strings.LastIndex(answer.Text, "\n")+1:])
	back := regexp.MustCompile(`id="` + link + `" href="([^"]+)"`).FindStringSubmatch(page)
	if back == nil {
		t.Fatalf("the login page is %s", page)
	}
	assertHas(t, fetchText(t, back[1]+"-of-another-login"), "not the login that DSH is waiting for")
	return fetchText(t, back[1])
}

func (p remotePlugin) check(t *testing.T, dsh *hosttest.DSH) {
	s := dsh.Session()
	first := s.Prompt("hello").Last()
	assertHas(t, first.System(), "Instructions of /open {{kept}}", "Instructions of /open-sse {{kept}}", "logs in, by typing /far-mcp login notes")
	assertHas(t, dsh.Stderr(), "MCP server notes is off: it needs a login; run /far-mcp login notes", "MCP server known is off: it needs a login")
	if counts := p.hosted.control(t, "counts"); counts.Registrations > 0 {
		t.Error("a client was registered before the user asked to log in")
	}
	for _, server := range []string{"plain", "stream"} {
		assertHas(t, s.Use("mcp__"+server+"__whoami", host.Args{}), "a guest")
		assertHas(t, s.Use("mcp__"+server+"__hang", host.Args{}), "timed out")
	}
	assertHas(t, s.Command("/far-mcp login").Text, "Name one of these servers", "notes, known")
	assertHas(t, s.Command("/far-mcp logon").Text, "Usage")
	p.checkLogins(t, s)
	p.checkDeadServers(t, s)
	assertLacks(t, dsh.Stderr()+s.Use("far_status", host.Args{})+fmt.Sprint(dsh.Requests()), "access-", "refresh-", "known-secret")
}

func (p remotePlugin) checkLogins(t *testing.T, s *hosttest.Session) {
	whoami := func(server string) string { return s.Use("mcp__"+server+"__whoami", host.Args{}) }
	assertHas(t, answerLogin(t, s, "notes", "deny"), "failed: it was refused (access_denied). To try again, run /far-mcp login notes")
	assertHas(t, s.Command("/far-mcp").Text, "notes: off", "plain: on")
	assertHas(t, whoami("lazy"), "invalid_token")
	assertHas(t, s.Command("/far-mcp login named").Text, "/authorize?as=named&")
	for _, server := range []string{"named", "named-known"} {
		assertHas(t, answerLogin(t, s, server, "allow"), "Logged in to MCP server "+server+".")
		assertHas(t, whoami(server), "a user with listed")
	}
	s.Command("/far-mcp login known") // The next login takes over its port.
	for server, scope := range map[string]string{"notes": "notes", "known": "pinned", "lazy": "notes"} {
		assertHas(t, answerLogin(t, s, server, "allow"), "Logged in to MCP server "+server+".")
		assertHas(t, whoami(server), "a user with "+scope)
	}
	request := s.Prompt("and now?").Last()
	assertHas(t, request.System()+strings.Join(request.ToolNames(), " "), "Instructions of /mcp", "Instructions of /sse", "mcp__notes__notes_wipe_")
	assertLacks(t, request.System()+strings.Join(request.ToolNames(), " "), "/far-mcp login", "mcp__notes__hang")
	if _, offered := request.Tool("read_mcp_resource"); offered {
		assertHas(t, s.Use("read_mcp_resource", host.Args{"server": "notes", "uri": "note://first"}), "the first note")
	}

	p.hosted.control(t, "expire")
	p.hosted.control(t, "forget")
	assertHas(t, whoami("notes"), "a user")
	// The next token says that it is over at once, though the server would still take it.
	p.hosted.control(t, "shorten")
	assertHas(t, whoami("known"), "a user")
	assertHas(t, whoami("known"), "a user")
	if counts := p.hosted.control(t, "counts"); counts.Refreshes != 3 {
		t.Errorf("three expired tokens took %d renewals", counts.Refreshes)
	}
	assertHas(t, s.Command("/far-mcp logout known").Text, "Logged out of MCP server known.")
	if counts := p.hosted.control(t, "revoke"); counts.Revocations != 1 {
		t.Errorf("a logout cancelled %d refresh tokens", counts.Revocations)
	}
	assertHas(t, whoami("notes"), "its login has expired; run /far-mcp login notes")
	assertHas(t, s.Command("/far-mcp status").Text, "notes: off: its login has expired", "known: off: it needs a login", "plain: on", "stream: on")
}

func (p remotePlugin) checkDeadServers(t *testing.T, s *hosttest.Session) {
	p.hosted.control(t, "down")
	s.Use("mcp__plain__whoami", host.Args{})
	hosttest.Eventually(t, "the dead servers are off", func() bool {
		return strings.Count(s.Command("/far-mcp").Text, "off: it cannot be reached") == 2
	})
	assertHas(t, s.Command("/far-mcp").Text, "ECONNREFUSED", "lazy: on")
	p.hosted.control(t, "up")
	assertHas(t, s.Command("/far-mcp reconnect plain").Text, "plain: on")
	hosttest.Eventually(t, "the other reconnects by itself", func() bool { return strings.Contains(s.Command("/far-mcp").Text, "stream: on") })
	assertHas(t, s.Use("mcp__stream__whoami", host.Args{}), "a guest")
}

func TestRemoteMCPServers(t *testing.T) {
	t.Parallel()
	plugin := buildRemotePlugin(t, hosttest.Default())
	dsh := hosttest.Headless(t, plugin.tarball).Start(plugin.options)
	plugin.check(t, dsh)
	if logs := dsh.Raw.Logs(); len(logs) > 0 {
		t.Errorf("DSH logged %v", logs)
	}
}
