package host

import (
	"context"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
)

// releases has a folder for each tested release, with the files that pin it by digest.
//
//go:embed release
var releases embed.FS

// pins are the files of one folder in releases, by name. An untested release has none.
type pins map[string][]byte

// installation is one DSH release that is being installed into a folder of the cache.
type installation struct {
	version, dir string
	pins         pins
	tools        Toolchain
	progress     Progress
}

// origin is a place where DSH's makers publish it. Each leaves the dsh program in the folder's binDir.
type origin struct {
	name string
	// pin is the file that pins a tested release to this origin.
	pin     string
	install func(installation, context.Context) error
}

// npm comes first because it is what most users run.
var origins = []origin{
	{"npm", npmLockfile, installation.fromNPM},
	{"the wheel", wheelRequirements, installation.fromWheel},
}

// Setup returns a DSH release from the user's cache, and installs it there on first use.
func Setup(ctx context.Context, version string, progress Progress) (*Host, error) {
	target, problems := dsh.Resolve(version, diag.Pos{})
	if problems.Failed() {
		return nil, problems
	}
	tools, err := toolsFor(ctx, target.Line.Node, progress)
	if err != nil {
		return nil, err
	}
	pinned, err := pinsOf(version)
	if err != nil {
		return nil, err
	}
	dir, err := cached(ctx, "dsh-"+version+"-"+pinned.digest(), func(dir string) error {
		return installation{version: version, dir: dir, pins: pinned, tools: tools, progress: progress}.run(ctx)
	})
	if err != nil {
		return nil, err
	}
	return &Host{Version: version, Tools: append(Toolchain{binDir(dir)}, tools...)}, nil
}

// run takes a tested release from the origin that it is pinned to, and any other from the first that has it.
func (i installation) run(ctx context.Context) error {
	var failures []string
	for _, from := range origins {
		if len(i.pins) > 0 && i.pins[from.pin] == nil {
			continue
		}
		i.progress.Say(fmt.Sprintf("installing DSH %s from %s (first use only; about 300 MB)", i.version, from.name))
		err := from.install(i, ctx)
		if err == nil || ctx.Err() != nil {
			return context.Cause(ctx)
		}
		failures = append(failures, fmt.Sprintf("from %s: %v", from.name, err))
		if err := os.RemoveAll(i.dir); err != nil {
			return err
		}
	}
	return diag.Environmentf(diag.HostInstall, "not run: DSH %s cannot be installed %s", i.version, strings.Join(failures, "\nnor ")).
		WithHint("check the network and that your registries have this release, or use the dsh on PATH with --dsh local")
}

func pinsOf(version string) (pins, error) {
	files := pins{}
	dir := "release/" + version
	entries, _ := fs.ReadDir(releases, dir) // Only a tested release has a folder.
	for _, entry := range entries {
		content, err := releases.ReadFile(dir + "/" + entry.Name())
		if err != nil {
			return nil, err
		}
		files[entry.Name()] = content
	}
	return files, nil
}

func (p pins) digest() string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(p)) {
		sum.Write(p[name])
	}
	return fmt.Sprintf("%.4x", sum.Sum(nil))
}
