// Package setup reads what a user has set up in a source host, in their home or in a project, and gives each part of it
// as the files of a plugin. It opens only the files that it needs, writes none, and runs none.
package setup

import (
	"context"
	"crypto/sha256"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/sourcehost"
	"dshgen/generator/internal/spec"
)

// Setup is what was found.
type Setup struct {
	// Items has the user's own first, as those keep a name that two want.
	Items   []Item
	LeftOut []LeftOut
	// Folders maps each source host's folder that was read to the identity of its own things.
	Folders map[string]Identity
}

// Item is an enabled plugin, or all that one user or project has of its own for one source host.
type Item struct {
	Identity
	// Name is the plugin's, or one made up for the user's own. Fallback tells it from another of that name.
	Name, Fallback string
	Version        string
	// Folder is where the source host keeps a plugin.
	Folder string
	Files  fileset.Set
	// Dialect is empty if the files must tell it. Entry names the plugin in the marketplace among the files, if any.
	Dialect, Entry string

	Instructions []string
	Permissions  spec.Permissions
	Env          spec.Env
	Disabled     Disabled
	// Review lists, in a few words each, what the user should look at.
	Review []string
	// Partial reports that a damaged file may have held more of it.
	Partial bool
}

// Identity stays the same from one import to the next.
type Identity struct {
	Host string `json:"host"`
	// Plugin is what the source host calls it, and empty for the user's own.
	Plugin string `json:"plugin,omitempty"`
	// Project is the only folder that it acts in, if there is one. It starts with ~ where it can.
	Project string `json:"project,omitempty"`
}

// LeftOut is something that is not imported, with the reason.
type LeftOut struct {
	Identity
	Name, Reason string
}

// Read reads dir: a source host's folder, a user's home or a project. Given "", it reads each source host's folder of
// this user. What cannot be read is reported, and the rest goes on.
func Read(ctx context.Context, dir string, progress func(string)) (Setup, diag.List) {
	places, err := locate(dir)
	if err != nil {
		return Setup{}, diag.From(err)
	}
	r := &reader{ctx: ctx, files: map[string]*settingsFile{}, carried: map[[sha256.Size]byte]string{}}
	r.Folders = map[string]Identity{}
	var plugins []Item
	for _, p := range places {
		progress("reading " + p.dir)
		r.Folders[p.dir] = p.identity("")
		if own := r.own(p); own != nil {
			r.Items = append(r.Items, *own)
		}
		plugins = append(plugins, r.plugins(p)...)
	}
	r.Items = append(r.Items, plugins...)
	return r.Setup, r.problems
}

type reader struct {
	Setup
	ctx      context.Context
	problems diag.List
	// files holds each settings file that was read, so that a damaged one is reported once.
	files map[string]*settingsFile
	// carried maps the digest of each document and server that DSH will have to the reason not to carry it again.
	carried map[[sha256.Size]byte]string
}

func (r *reader) leaveOut(id Identity, name, reason string) {
	r.LeftOut = append(r.LeftOut, LeftOut{Identity: id, Name: name, Reason: reason})
}

// hosts lists the source hosts that can be imported from.
func hosts() (found []*sourcehost.Host) {
	for _, host := range sourcehost.All() {
		if host.Home.Title != "" {
			found = append(found, host)
		}
	}
	return found
}
