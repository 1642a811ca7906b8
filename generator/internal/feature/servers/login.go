package servers

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/spec"
)

// loginData says how the user logs in to a server with OAuth. What is empty is discovered or registered at the login.
type loginData struct {
	ClientID         string `json:"clientId,omitempty"`
	ClientSecret     string `json:"clientSecret,omitempty"`
	Scopes           string `json:"scopes,omitempty"`
	Redirect         string `json:"redirect,omitempty"`
	MetadataURL      string `json:"metadataUrl,omitempty"`
	AuthorizationURL string `json:"authorizationUrl,omitempty"`
	TokenURL         string `json:"tokenUrl,omitempty"`
	Resource         string `json:"resource,omitempty"`
}

// texts gives each field under the source hosts' name for it.
func (l *loginData) texts() map[string]*string {
	return map[string]*string{
		"client_id": &l.ClientID, "client_secret": &l.ClientSecret, "scopes": &l.Scopes, "redirect_uri": &l.Redirect,
		"auth_server_metadata_url": &l.MetadataURL, "authorization_url": &l.AuthorizationURL, "token_url": &l.TokenURL,
		"oauth_resource": &l.Resource,
	}
}

// set reads one key of upstream's login settings, in any source host's spelling, and reports whether it is understood.
func (l *loginData) set(key string, raw json.RawMessage) bool {
	var port uint16
	var list []string
	switch key = dialect.Fold(key); {
	case key == "callbackport" && json.Unmarshal(raw, &port) == nil && port > 0:
		l.Redirect = fmt.Sprintf("http://localhost:%d/callback", port)
		return true
	case key == "scopes" && json.Unmarshal(raw, &list) == nil:
		l.Scopes = strings.Join(list, " ")
		return true
	}
	for name, text := range l.texts() {
		if dialect.Fold(name) == key {
			return json.Unmarshal(raw, text) == nil
		}
	}
	return key == "enabled"
}

// takeLogin reads the options in which upstream declares a login, and removes them from options.
func (s *serverData) takeLogin(options map[string]json.RawMessage) (problems diag.List) {
	read := func(label, key string, raw json.RawMessage) {
		if !s.declared.set(key, raw) {
			problems.Add(diag.Notef(diag.MCPPartial, s.at, "%s has no effect on the login to MCP server %s", label, s.Name))
		}
	}
	for _, key := range []string{"oauth", "auth", "authProviderType", "oauth_resource", "scopes"} {
		raw, declared := options[key]
		delete(options, key)
		var members map[string]json.RawMessage
		switch {
		case !declared || string(raw) == "false":
			continue
		case key == "scopes":
			read(key, key, raw)
			continue
		case key == "oauth_resource":
			read(key, key, raw)
		case key == "authProviderType" && string(raw) != `"dynamic_discovery"`:
			s.foreignLogin = true
		case json.Unmarshal(raw, &members) == nil:
			for _, member := range slices.Sorted(maps.Keys(members)) {
				read(key+"."+member, member, members[member])
			}
		}
		s.needsLogin = true
	}
	return problems
}

// applyLogin overrides upstream's login settings with the spec's.
func (s *serverData) applyLogin(own loginData) {
	given := own.texts()
	for name, text := range s.declared.texts() {
		*text = cmp.Or(*given[name], *text)
	}
}

func loginOf(declared spec.ServerLogin) loginData {
	return loginData{
		ClientID: declared.ClientID, ClientSecret: declared.ClientSecret, Scopes: strings.Join(declared.Scopes, " "),
		Redirect: declared.Redirect, MetadataURL: declared.MetadataURL,
	}
}

// offersLogin reports whether the user can log in. Most hosted servers declare no login, and ask for one when called.
func (s *serverData) offersLogin() bool {
	wanted := s.needsLogin || !s.sendsCredentials()
	return s.URL != "" && s.mayLogIn && wanted && !s.foreignLogin
}

// canReceive reports whether the runtime can listen at the login's redirect.
func (l *loginData) canReceive() bool {
	if l.Redirect == "" || serverVariable.MatchString(l.Redirect) {
		return true
	}
	address, err := url.Parse(l.Redirect)
	return err == nil && address.Scheme == "http" && slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, address.Hostname())
}

// loginSteps tells the user how to give the server what it may ask for.
func (s *serverData) loginSteps(command string) (steps []string) {
	var ways []string
	if s.Login != nil {
		ways = append(ways, fmt.Sprintf("run /%s login %s in the web app", command, s.Name))
		if serverVariable.MatchString(s.Login.ClientID) && s.Login.Redirect != "" {
			steps = append(steps, fmt.Sprintf("Register your OAuth client for MCP server %s with the redirect %s", s.Name, s.Login.Redirect))
		}
	}
	if s.tokenVariable != "" {
		ways = append(ways, fmt.Sprintf("set %s to an access token", s.tokenVariable))
	}
	if len(ways) > 0 {
		steps = append(steps, fmt.Sprintf("If MCP server %s wants a login, %s.", s.Name, strings.Join(ways, ", or ")))
	}
	return steps
}
