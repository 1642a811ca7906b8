package dialect

import (
	"slices"
)

// readLanguageServers reads them as servers over stdio. What only a language server has stays in Options.
func (r *reader) readLanguageServers() {
	for _, servers := range r.configurations("lspServers", []string{".lsp.json"}, r.spec.LSP) {
		for _, declared := range servers.members() {
			if !declared.isObject() {
				continue
			}
			server := Server{Name: declared.key, Upstream: declared.key, At: declared.at()}
			for _, member := range declared.members() {
				server.set(member)
			}
			// Claude Code takes "socket" too, and runs such a server over stdio all the same.
			server.Transport = "stdio"
			what := "language server " + declared.key
			switch {
			case slices.ContainsFunc(r.inventory.LanguageServers, func(other Server) bool { return other.Name == server.Name }):
				r.skip(what, declared.file, "a server of that name is already declared")
			case server.Command == "":
				r.skip(what, declared.file, "it has no command")
			default:
				r.inventory.LanguageServers = append(r.inventory.LanguageServers, server)
			}
		}
	}
}
