package servers

import (
	"encoding/json"
	"maps"
	"slices"

	"dshgen/generator/internal/secret"
)

// rewrite changes every text of the server's settings. Each comes with its key, or the flag before it.
func (s *serverData) rewrite(change func(name, text string) string) {
	s.Command, s.Cwd, s.URL = change("", s.Command), change("", s.Cwd), change("", s.URL)
	for i, arg := range s.Args {
		s.Args[i] = change(secret.FlagBefore(s.Args, i), arg)
	}
	for _, values := range []map[string]string{s.Env, s.Headers} {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			values[name] = change(name, values[name])
		}
	}
	login := s.declared.texts()
	for _, name := range slices.Sorted(maps.Keys(login)) {
		*login[name] = change(name, *login[name])
	}
}

// removeSecrets puts a variable in place of each credential that is written as a literal.
func (s *serverData) removeSecrets() []secret.Found {
	return s.removeSecretsWith(&secret.Variables{Owner: s.Name})
}

func (s *serverData) removeSecretsWith(variables *secret.Variables) (found []secret.Found) {
	s.rewrite(func(name, text string) string {
		clean, taken := variables.Remove(name, text)
		found = append(found, taken...)
		return clean
	})
	return found
}

// removeSecrets also covers the server's options. Their variables join its environment, so that it waits for them as for any other.
func (s *languageServerData) removeSecrets() []secret.Found {
	variables := &secret.Variables{Owner: s.Process.Name}
	all := s.Process.removeSecretsWith(variables)
	for _, options := range []*json.RawMessage{&s.InitializationOptions, &s.Settings} {
		clean, found, names := variables.RemoveCertain(string(*options))
		*options, all = json.RawMessage(clean), append(all, found...)
		for _, name := range names {
			s.Process.Env[name] = "${" + name + "}"
		}
		s.Credentials = append(s.Credentials, names...)
	}
	return all
}

func (s *serverData) variableFor(name string) string { return secret.OwnedVariable(s.Name, name) }
