package dialect

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const longestServerName = 32

var serverName = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

func (r *reader) readServers() {
	r.readLanguageServers()
	for _, servers := range r.configurations("mcpServers", r.host.Layout.Servers, r.spec.MCP.On) {
		for _, wrapper := range []string{"mcpServers", "mcp_servers"} {
			if wrapped := servers.get(wrapper); wrapped.exists() {
				servers = wrapped
			}
		}
		for _, declared := range servers.members() {
			if declared.isObject() {
				r.readServer(declared)
			}
		}
	}
}

func (r *reader) readServer(declared value) {
	server := Server{Upstream: declared.key, At: declared.at()}
	for _, member := range declared.members() {
		server.set(member)
	}
	server.Transport = cmp.Or(server.Transport, r.inferTransport(server))
	what := "MCP server " + declared.key
	switch {
	case slices.ContainsFunc(r.inventory.Servers, func(other Server) bool { return other.Upstream == server.Upstream }):
		r.skip(what, declared.file, "a server of that name is already declared")
	case declared.get("disabled").text() == "true", declared.get("enabled").text() == "false":
		r.skip(what, declared.file, "upstream has turned it off")
	case !slices.Contains([]string{"stdio", "http", "sse"}, server.Transport):
		r.skip(what, declared.file, fmt.Sprintf("DSH has no %q transport", server.Transport))
	case server.Transport == "stdio" && server.Command == "", server.Transport != "stdio" && server.URL == "":
		r.skip(what, declared.file, "it is a placeholder, with no command or URL")
	default:
		server.Name = r.freeServerName(declared.key)
		r.inventory.Servers = append(r.inventory.Servers, server)
	}
}

func (s *Server) set(member value) {
	switch member.key {
	case "type", "transport":
		s.Transport = strings.ToLower(member.text())
		if strings.HasPrefix(s.Transport, "streamable") {
			s.Transport = "http"
		}
	case "command":
		s.Command = member.text()
	case "args":
		s.Args = member.texts()
	case "env":
		s.Env = member.textMap()
	case "cwd":
		s.Dir = member.text()
	case "url":
		s.URL = cmp.Or(s.URL, member.text())
	case "httpUrl":
		s.URL, s.Transport = member.text(), "http"
	case "headers", "http_headers":
		s.Headers = member.textMap()
	default:
		member.keep(&s.Options)
	}
}

func (r *reader) inferTransport(server Server) string {
	switch {
	case server.Command != "":
		return "stdio"
	case strings.HasSuffix(strings.TrimSuffix(server.URL, "/"), "/sse"):
		return "sse"
	}
	return "http"
}

func (r *reader) freeServerName(upstream string) string {
	base := upstream
	if !serverName.MatchString(base) {
		base = cmp.Or(Slug(base), "server")
	}
	for suffix, number := "", 2; ; suffix, number = fmt.Sprintf("-%d", number), number+1 {
		name := base[:min(len(base), longestServerName-len(suffix))] + suffix
		if !slices.ContainsFunc(r.inventory.Servers, func(other Server) bool { return other.Name == name }) {
			return name
		}
	}
}
