package servers

import (
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/sourcehost"
)

// The variables that the runtime fills in itself, in a server's settings.
const (
	rootVariable      = "DSH_PLUGIN_ROOT"
	dataVariable      = "DSH_PLUGIN_DATA"
	workspaceVariable = "DSH_WORKSPACE"
)

// serverData is a server whose variables are still unexpanded.
type serverData struct {
	Name string `json:"name"`
	// Prefix starts the names of its tools.
	Prefix  string            `json:"prefix"`
	Command string            `json:"command,omitempty"`
	Args    []string          `json:"args,omitempty"`
	Env     map[string]string `json:"env,omitempty"`
	Cwd     string            `json:"cwd,omitempty"`
	URL     string            `json:"url,omitempty"`
	Headers map[string]string `json:"headers,omitempty"`
	// SSE says whether it is the only transport, or is tried if the server refuses streamable HTTP.
	SSE       string     `json:"sse,omitempty" enum:"only,fallback"`
	Login     *loginData `json:"login,omitempty"`
	TimeoutMs int        `json:"timeoutMs,omitempty"`
	// Only is nil when every tool that is not in Except may be called.
	Only    []string     `json:"only" ts:"string[] | null"`
	Except  []string     `json:"except,omitempty"`
	Session *bindingData `json:"session,omitempty"`

	at       diag.Pos
	promised []string
	// needsLogin is set if a login is declared, with these settings, and mayLogIn if the spec allows one.
	needsLogin, mayLogIn bool
	declared             loginData
	// foreignLogin is set if only the source host can make the login.
	foreignLogin bool
	// ownSSE is set if the spec itself says that the server speaks SSE.
	ownSSE bool
	// tokenVariable may hold an access token.
	tokenVariable string
	// hostTimeoutMs is the source host's limit on a call, for a server that sets none.
	hostTimeoutMs int
	// obstacle names what in upstream's settings DSH does not support.
	obstacle string
	// needsHeaders is set if upstream gets the headers from a program, and the spec gives none in their place.
	needsHeaders bool
}

type bindingData struct {
	Arguments  map[string]string `json:"arguments" enum:"id,workspace,none"`
	IDPrefix   string            `json:"idPrefix"`
	Data       string            `json:"data"`
	Structured bool              `json:"structured"`
	bareNames  bool
}

var (
	serverVariable = regexp.MustCompile(`\$\{([\w.:/-]+?)(:-[^{}]*)?\}`)
	bareVariable   = regexp.MustCompile(`\$([A-Za-z_]\w*)`)
)

// upstreamServer converts one of upstream's servers in the spec's terms.
func upstreamServer(in *feature.Input, upstream dialect.Server) (serverData, diag.List) {
	s := serverData{
		Name: upstream.Name, Command: upstream.Command, Args: slices.Clone(upstream.Args), Cwd: upstream.Dir, URL: upstream.URL,
		Env: map[string]string{}, Headers: map[string]string{}, at: withoutText(upstream.At),
	}
	maps.Copy(s.Env, upstream.Env)
	maps.Copy(s.Headers, upstream.Headers)
	host, options := in.Inventory.Host().Servers, maps.Clone(upstream.Options)
	s.mayLogIn, s.hostTimeoutMs = in.Spec.MCP.Value.Login, defaultTimeout(upstream.Transport, host)
	if upstream.Transport == "sse" {
		s.SSE = "only"
	}
	problems := s.takeLogin(options)
	if s.declared.ClientID != "" {
		s.declared.Redirect = cmp.Or(s.declared.Redirect, host.Redirect)
	}
	for _, key := range slices.Sorted(maps.Keys(options)) {
		switch {
		case s.set(key, options[key], host):
		case mayRestrict.MatchString(key):
			problems.Add(diag.Warnf(diag.MCPPartial, s.at, "%s may restrict the tools of MCP server %s, and is not enforced", key, s.Name).
				WithHint("to accept that, give the server's command or url under mcp.servers.%s", s.Name))
		default:
			problems.Add(diag.Notef(diag.MCPPartial, s.at, "%s has no effect on MCP server %s", key, s.Name))
		}
	}
	s.rewrite(func(_, text string) string { return respell(in, text) })
	for _, found := range s.removeSecrets() {
		problems.Add(diag.Warnf(diag.MCPSecret, s.at, "MCP server %s has its %s written out, so the package takes it from the environment", s.Name, found.Name).
			WithHint("the user must supply it; the package's README names the variable"))
	}
	if upstream.Transport == "stdio" {
		s.URL = ""
		placeInPayload(in, &s)
	} else {
		s.Command = ""
	}
	return s, problems
}

// set reads one of upstream's options, and reports whether it has an effect or needs none.
func (s *serverData) set(key string, raw json.RawMessage, host sourcehost.Servers) bool {
	var text string
	var number float64
	var list []string
	var names map[string]string
	decodes := func(into any) bool { return json.Unmarshal(raw, into) == nil }
	switch {
	case key == "bearer_token_env_var" && decodes(&text):
		s.Headers["Authorization"] = "Bearer ${" + text + "}"
	case key == "env_http_headers" && decodes(&names):
		for header, variable := range names {
			s.Headers[header] = "${" + variable + ":-}"
		}
	case key == "env_vars" && decodes(&list):
		for _, variable := range list {
			s.Env[variable] = cmp.Or(s.Env[variable], "${"+variable+":-}")
		}
	case key == "tool_timeout_sec" && decodes(&number):
		return s.setTimeout(number*1000, host)
	case key == host.TimeoutKey && key != "" && decodes(&number):
		return s.setTimeout(number, host)
	case isToolList(key):
		s.limitTools(key, raw)
	case key == "headersHelper":
		s.needsHeaders = true
	default:
		return slices.Contains([]string{"description", "disabled", "enabled", "name", "note", "title"}, key)
	}
	return true
}

// respell turns each source host's variable syntax into ${NAME} and ${NAME:-default}.
func respell(in *feature.Input, text string) string {
	host := in.Inventory.Host()
	text = host.Variables.WithSlashes(text)
	if host.Servers.BareVariables {
		text = bareVariable.ReplaceAllString(text, "$${$1}")
	}
	own := ownVariables(in)
	return serverVariable.ReplaceAllStringFunc(text, func(mark string) string {
		parts := serverVariable.FindStringSubmatch(mark)
		name := strings.TrimPrefix(parts[1], "env:")
		switch asked := strings.IndexAny(name, ".:"); {
		case own[name] != "":
			return "${" + own[name] + "}"
		case name == "userHome":
			name = "HOME"
		case asked >= 0: // ${user_config.key} and ${input:key}, which upstream's host would ask the user for.
			name = secret.VariableName(in.Spec.Name + "_" + name[asked+1:])
		}
		return "${" + name + parts[2] + "}"
	})
}

// ownVariables maps upstream's names for the plugin's folders to the runtime's.
func ownVariables(in *feature.Input) map[string]string {
	v, own := in.Inventory.Host().Variables, map[string]string{}
	for variable, names := range map[string][]string{rootVariable: v.Root, dataVariable: v.Data, workspaceVariable: v.Workspace} {
		for _, name := range names {
			own[name] = variable
		}
	}
	return own
}

// placeInPayload lets a server find its own files, as it would in the source host.
func placeInPayload(in *feature.Input, s *serverData) {
	anchor := func(word string) string {
		if _, ships := in.Payload.Find(path.Clean(word)); ships && strings.Contains(word, "/") {
			return "${" + rootVariable + "}/" + path.Clean(word)
		}
		return word
	}
	s.Command = anchor(s.Command)
	for i, arg := range s.Args {
		s.Args[i] = anchor(arg)
	}
	for name, variable := range ownVariables(in) {
		if name == strings.ToUpper(name) {
			s.Env[name] = cmp.Or(s.Env[name], "${"+variable+"}")
		}
	}
}

// finished fills in the fields that are derived from a usable server's settings.
func (s *serverData) finished(in *feature.Input) serverData {
	if s.Session == nil || !s.Session.bareNames {
		s.Prefix = "mcp__" + s.Name + "__"
	}
	if s.Session == nil {
		s.TimeoutMs = cmp.Or(s.TimeoutMs, s.hostTimeoutMs)
	}
	if s.URL != "" && in.Spec.MCP.Value.SSE {
		s.SSE = cmp.Or(s.SSE, "fallback")
	}
	s.allowEmptySettings(in)
	if s.offersLogin() {
		s.Login = new(s.declared)
	} else {
		s.declared = loginData{}
	}
	if s.URL != "" && !s.sendsCredentials() {
		s.tokenVariable = s.variableFor("MCP_TOKEN")
		s.Headers["Authorization"] = "Bearer ${" + s.tokenVariable + ":-}"
	}
	return *s
}

func (s *serverData) sendsCredentials() bool {
	for name, value := range s.Headers {
		if strings.EqualFold(name, "Authorization") || serverVariable.MatchString(value) {
			return true
		}
	}
	return false
}

// requiredVariables lists those that have no default and that the user must set.
func (s *serverData) requiredVariables() []string {
	var names []string
	s.rewrite(func(_, text string) string {
		for _, parts := range serverVariable.FindAllStringSubmatch(text, -1) {
			if parts[2] == "" && !slices.Contains([]string{rootVariable, dataVariable, workspaceVariable, "HOME", "PATH"}, parts[1]) {
				names = append(names, parts[1])
			}
		}
		return text
	})
	slices.Sort(names)
	return slices.Compact(names)
}
