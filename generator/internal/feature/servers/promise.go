package servers

import "dshgen/generator/internal/promise"

func (s *serverData) promise() promise.Server {
	return promise.Server{
		Name: s.Name, Prefix: s.Prefix, PerSession: s.Session != nil, Variables: s.requiredVariables(), Login: s.tokenVariable,
		Remote: s.URL != "",
	}
}
