package servers

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/spec"
)

var validServerName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,32}$`)

// chooseServers gives upstream's servers that the spec wants and DSH can use, then the spec's own.
func chooseServers(in *feature.Input, part *feature.Part) (servers []serverData, problems diag.List) {
	choice := in.Spec.MCP.Value
	problems = checkServerNames(in)
	for _, upstream := range in.Inventory.Servers {
		skip := func(reason string) {
			part.Skipped = append(part.Skipped, dialect.Skipped{What: "MCP server " + upstream.Upstream, Path: upstream.At.File, Reason: reason})
		}
		names := func(name string) bool { return isNamed(upstream, name) }
		switch {
		case !in.Spec.MCP.On:
			skip("the spec does not turn mcp on")
		case slices.ContainsFunc(choice.Servers.Keys(), names):
		case choice.Use != nil && !slices.ContainsFunc(choice.Use, names):
			skip("mcp.use does not list it")
		default:
			server, found := upstreamServer(in, upstream)
			problems.Add(found...)
			if err := unusable(in, server); err != nil {
				skip(err.Error())
				problems.Add(diag.Warnf(diag.MCPLeftOff, server.at, "MCP server %s is left off: %v", server.Name, err).
					WithHint("change that under mcp or mcp.servers.%s, or leave the server out with mcp.use", server.Name))
				continue
			}
			servers = append(servers, server.finished(in))
		}
	}
	for _, entry := range choice.Servers {
		server, found := declaredServer(in, entry)
		if problems.Add(found...); !found.Failed() {
			servers = append(servers, server.finished(in))
		}
	}
	return servers, problems
}

func isNamed(server dialect.Server, name string) bool {
	return server.Name == name || server.Upstream == name
}

func checkServerNames(in *feature.Input) (problems diag.List) {
	var known []string
	for _, server := range in.Inventory.Servers {
		known = append(known, server.Name, server.Upstream)
	}
	for i, name := range in.Spec.MCP.Value.Use {
		if !slices.Contains(known, name) {
			problems.Add(diag.Errorf(diag.MCPUnknown, in.Spec.ValueAt("mcp", "use", i), "upstream has no MCP server %q", name).
				WithHint("%s", diag.Suggest(name, slices.Compact(known))))
		}
	}
	return problems
}

// unusable says why a server cannot work in DSH.
func unusable(in *feature.Input, s serverData) error {
	missing := in.MissingScript(append([]string{s.Command}, s.Args...), []string{rootVariable})
	switch {
	case s.obstacle != "":
		return errors.New(s.obstacle)
	case s.needsHeaders:
		return errors.New("its headersHelper is not run, and the spec gives it no headers instead")
	case s.SSE != "" && !s.ownSSE && !in.Spec.MCP.Value.SSE:
		return errors.New("it uses SSE, and the spec does not set mcp.sse")
	case s.foreignLogin && !s.sendsCredentials():
		return errors.New("its authProviderType is a login that only its source host can make")
	case s.needsLogin && !s.offersLogin() && !s.sendsCredentials():
		return errors.New("it needs an OAuth login, and the spec does not set mcp.login")
	case s.offersLogin() && !s.declared.canReceive():
		return errors.New("its login's redirect is not an http address on localhost")
	case s.URL != "" && !strings.HasPrefix(s.URL, "${") && !strings.HasPrefix(s.URL, "http://") && !strings.HasPrefix(s.URL, "https://"):
		return errors.New("its url does not start with http:// or https://")
	case missing != "":
		return fmt.Errorf("its script %s is not in the payload", missing)
	}
	return nil
}

// declaredServer reads a server of the spec, which may be a change to one of upstream's.
func declaredServer(in *feature.Input, entry spec.Entry[spec.Server]) (server serverData, problems diag.List) {
	declared := entry.Value
	refuse := func(message, mend string) {
		problems.Add(diag.Errorf(diag.MCPServer, withoutText(entry.At), "MCP server %s %s", entry.Key, message).WithHint("%s", mend))
	}
	server = serverData{Name: entry.Key, Command: declared.Command, URL: declared.URL, Env: map[string]string{}, Headers: map[string]string{}}
	i := slices.IndexFunc(in.Inventory.Servers, func(upstream dialect.Server) bool { return isNamed(upstream, entry.Key) })
	switch {
	case i >= 0 && declared.Command+declared.URL == "":
		server, problems = upstreamServer(in, in.Inventory.Servers[i])
	case i >= 0:
		server.Name = in.Inventory.Servers[i].Name
		server.keepLimits(in.Inventory.Servers[i])
	case !validServerName.MatchString(entry.Key):
		refuse("has a name that DSH refuses", "use up to 32 letters, digits, _ and -")
	}
	server.at, server.promised = withoutText(entry.At), declared.Tools
	server.mayLogIn = in.Spec.MCP.Value.Login || declared.Login.On
	problems.Add(server.apply(declared)...)
	if declared.Session.On {
		server.Session = binding(in, declared.Session.Value)
	}
	switch err := unusable(in, server); {
	case (server.Command == "") == (server.URL == ""):
		refuse("needs either a command or a url", "give one of the two")
	case server.URL != "" && (len(declared.Args)+len(declared.Env) > 0 || declared.Cwd != "" || declared.Session.On):
		refuse("has a url, so it takes no args, env, cwd or session", "remove them, or give a command")
	case server.Command != "" && (len(declared.Headers) > 0 || declared.SSE || declared.Login.On):
		refuse("has a command, so it takes no headers, sse or login", "remove them, or give a url")
	case declared.TimeoutMs < 0 || declared.TimeoutMs > longestTimeoutMs:
		refuse("has a timeoutMs that is out of range", fmt.Sprintf("give 1 to %d", longestTimeoutMs))
	case err != nil:
		refuse("cannot run: "+err.Error(), "mend it, or remove it")
	}
	return server, problems
}

// apply overrides the server's settings with the spec's, and refuses any secret in them.
func (s *serverData) apply(declared spec.Server) (problems diag.List) {
	own := serverData{
		Name: s.Name, Command: declared.Command, Args: slices.Clone(declared.Args), URL: declared.URL,
		Env: mapOf(declared.Env), Headers: mapOf(declared.Headers), declared: loginOf(declared.Login.Value),
	}
	for _, found := range own.removeSecrets() {
		problems.Add(diag.Errorf(diag.MCPSecret, s.at, "MCP server %s has its %s written out, which would go into the package", s.Name, found.Name).
			WithHint("write ${%s} in its place, and set that variable where DSH runs", s.variableFor(found.Name)))
	}
	if declared.Args != nil {
		s.Args = own.Args
	}
	s.Cwd, s.TimeoutMs = cmp.Or(declared.Cwd, s.Cwd), cmp.Or(declared.TimeoutMs, s.TimeoutMs)
	if declared.SSE {
		s.SSE, s.ownSSE = "only", true
	}
	if declared.Login.On {
		s.needsLogin, s.foreignLogin = true, false
		s.applyLogin(own.declared)
	}
	maps.Copy(s.Env, own.Env)
	for name, value := range own.Headers {
		maps.DeleteFunc(s.Headers, func(other, _ string) bool { return strings.EqualFold(name, other) })
		s.Headers[name], s.needsHeaders = value, false
	}
	return problems
}

func binding(in *feature.Input, session spec.ServerSession) *bindingData {
	return &bindingData{
		Arguments: mapOf(session.Arguments), IDPrefix: session.IDPrefix, Data: cmp.Or(session.Data, in.Spec.Name),
		Structured: session.Result == "structured", bareNames: session.BareNames,
	}
}

func mapOf(entries spec.Map[string]) map[string]string {
	values := map[string]string{}
	for _, entry := range entries {
		values[entry.Key] = entry.Value
	}
	return values
}

// withoutText keeps a line that may hold a secret out of terminals and CI logs.
func withoutText(at diag.Pos) diag.Pos {
	at.Text = ""
	return at
}
