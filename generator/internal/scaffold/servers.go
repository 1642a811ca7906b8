package scaffold

import (
	"context"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/pathdsh"
)

// serverDraft is what a draft says of servers beyond listing the MCP ones.
type serverDraft struct {
	// MCPKeys turn on what upstream's MCP servers may need beyond DSH's own client.
	MCPKeys         []line
	LanguageServers []comment
	// UsedServers is set if only some of the MCP servers are on, and NoServers if none is.
	UsedServers []line
	NoServers   bool
	// LSPRelease is the DSH to build for, if language servers are all that the plugin has.
	LSPRelease scalar
	// withoutLSP is the user's DSH, if it is not known to run the plugin's language servers.
	withoutLSP string

	languageServers []string
}

func (d *draft) takeServers(inventory *dialect.Inventory) {
	add := func(key scalar, why comment, needs func(dialect.Server) bool) {
		if slices.ContainsFunc(inventory.Servers, needs) {
			d.MCPKeys = append(d.MCPKeys, line{Key: key, Why: why})
		}
	}
	isRemote := func(server dialect.Server) bool { return server.Transport != "stdio" }
	add("login", "users can log in with OAuth", isRemote)
	add("sse", "the older transport is spoken too", func(server dialect.Server) bool {
		return server.Transport == "sse" || isRemote(server) && inventory.Host().Servers.URLMayBeSSE
	})
	add("instructions", "before DSH 0.1.7, reading them starts or calls each server once more", func(dialect.Server) bool { return true })
	for _, server := range inventory.LanguageServers {
		d.languageServers = append(d.languageServers, d.keys.Redact(describeServer(server)))
	}
	d.LanguageServers = asComments(d.languageServers)
}

// askForLSP finds out whether the trial build must be for the user's DSH, to show what they would get.
func (d *draft) askForLSP(ctx context.Context) {
	if len(d.LanguageServers) == 0 {
		return
	}
	version, _ := pathdsh.Version(ctx) // Without a usable dsh, a build is for the newest tested release.
	if target, problems := dsh.Resolve(version, diag.Pos{}); !problems.Failed() && len(target.Line.LSPPackages) == 0 {
		d.withoutLSP = version
	}
}

// pinForLanguageServers moves a draft that has nothing for the user's DSH to one that can run its language servers.
// It reports whether the draft changed. Imported ports are installed together, in one DSH, so they are not moved.
func (d *draft) pinForLanguageServers() bool {
	releases := dsh.WithLSP()
	if d.withoutLSP == "" || d.Imported != nil {
		return false
	}
	d.LSPRelease, d.withoutLSP = scalar(releases[len(releases)-1]), ""
	return true
}
