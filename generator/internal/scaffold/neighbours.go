package scaffold

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/setup"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// portFolder is where a port is, or is about to be.
type portFolder struct {
	dir     string
	hasSpec bool
	// record is nil unless an import wrote the port.
	record *record
	// names are those that it takes in DSH.
	names []string
}

// neighbours are the ports of one folder, by name. They will be installed together, so no two may want one name.
type neighbours map[string]*portFolder

func readNeighbours(ctx context.Context, parent string) neighbours {
	all := neighbours{}
	entries, _ := os.ReadDir(parent) // The first import makes the folder.
	for _, entry := range entries {
		dir := filepath.Join(parent, entry.Name())
		folder := &portFolder{dir: dir, hasSpec: exists(filepath.Join(dir, spec.FileName)), record: readRecord(dir)}
		if folder.hasSpec || folder.record != nil {
			all[entry.Name()] = folder
		}
		// An import fetches nothing, so the names of a port with a remote source are left for gen install to check.
		if port, _ := spec.Read(folder.specFolder(), spec.FileName); port != nil && port.Source != nil && port.Source.Path != "" {
			if opened, _ := source.Open(ctx, source.Request{Spec: port}); opened != nil {
				inventory, _ := dialect.Discover(port, opened, &dsh.Line{})
				folder.names = namesOf(inventory)
			}
		}
	}
	return all
}

func (f *portFolder) specFolder() spec.Folder {
	return spec.Folder{FS: os.DirFS(f.dir), Dir: f.dir, Label: filepath.ToSlash(f.dir)}
}

// twinOf finds the same plugin, imported from another source host.
func (n neighbours) twinOf(item setup.Item) *portFolder {
	for _, name := range slices.Sorted(maps.Keys(n)) {
		other := n[name].record
		if other == nil || !n[name].hasSpec || item.Plugin == "" || other.Host == item.Host || other.Project != item.Project && other.Project != "" {
			continue
		}
		if plugin, _, _ := strings.Cut(other.Plugin, "@"); plugin == item.Name {
			return n[name]
		}
	}
	return nil
}

// placeFor gives an item the folder that it had before, or else one that no other import has.
func (n neighbours) placeFor(parent string, item setup.Item) *portFolder {
	for _, name := range slices.Sorted(maps.Keys(n)) {
		if n[name].record != nil && n[name].record.Identity == item.Identity {
			return n[name]
		}
	}
	name := portName(item.Name)
	for number := 1; n[name] != nil && n[name].record != nil; number++ {
		if name = portName(item.Fallback); number > 1 {
			name = fmt.Sprintf("%s-%d", name, number)
		}
	}
	if n[name] != nil {
		return n[name]
	}
	return &portFolder{dir: filepath.Join(parent, name)}
}

// namesBesides maps each name that another port has to that port.
func (n neighbours) namesBesides(own *portFolder) map[string]string {
	taken := map[string]string{}
	for _, port := range slices.Backward(slices.Sorted(maps.Keys(n))) {
		for _, name := range n[port].names {
			if n[port] != own {
				taken[name] = port
			}
		}
	}
	return taken
}
