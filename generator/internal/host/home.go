package host

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The stock profiles.
const (
	Headless = "headless"
	Web      = "web"
)

// Home is a throwaway DSH home, with one profile and a workspace.
type Home struct {
	Profile
	// Dir is DSH_HOME. Its path has a space, to expose missing quotes.
	Dir string
	// Work is the folder that DSH starts in.
	Work string
	// Env holds more variables for every run in the home, as NAME=value.
	Env []string

	host        *Host
	root, cache string
	booted      []*DSH
	pages       []*Page
	// noticeSeen is set once the first-run notice is dismissed, which DSH remembers in the home.
	noticeSeen bool
}

// NewHome makes a home for a stock profile. Close removes it.
func (h *Host) NewHome(profile string) (*Home, error) {
	cache, err := CacheDir()
	if err != nil {
		return nil, err
	}
	root, err := scratchDir()
	if err != nil {
		return nil, err
	}
	home := &Home{Dir: filepath.Join(root, "dsh home"), Work: filepath.Join(root, "work"), host: h, root: root, cache: cache}
	home.Profile = ProfileIn(home.Dir, profile)
	// .git ends DSH's search for a project root, which could otherwise find someone's instructions and skills.
	for _, dir := range []string{home.Dir, filepath.Join(home.Work, ".git"), filepath.Join(root, "tmp")} {
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return nil, errors.Join(err, home.Close())
		}
	}
	return home, nil
}

// scratchDir avoids /tmp, which DSH's sandbox either hides or leaves writable, unlike a real home.
func scratchDir() (string, error) {
	var parents []string
	if temp := os.TempDir(); temp == "/tmp" || strings.HasPrefix(temp, "/tmp/") {
		parents = append(parents, "/var/tmp")
	}
	var failure error
	for _, parent := range append(parents, os.TempDir()) {
		dir, err := os.MkdirTemp(parent, "dshgen-")
		if err == nil {
			return filepath.EvalSymlinks(dir)
		}
		failure = err
	}
	return "", failure
}

// Close ends every process that was started in the home, and removes it.
func (h *Home) Close() error {
	for _, page := range h.pages {
		page.Close()
	}
	for _, dsh := range h.booted {
		dsh.Stop()
		dsh.process.family.kill()
	}
	return os.RemoveAll(h.root)
}

// UseHost makes later runs in the home use another DSH.
func (h *Home) UseHost(other *Host) { h.host = other }

// UseProfile makes later runs in the home use another profile.
func (h *Home) UseProfile(name string) { h.Profile = ProfileIn(h.Dir, name) }

// Scratch returns a path that lies outside both Dir and Work, and goes with the home.
func (h *Home) Scratch(name string) string { return filepath.Join(h.root, name) }

func withheld(variable string) bool {
	return strings.HasPrefix(variable, "DSH_") || strings.HasPrefix(variable, "DEEPSEEK_")
}

// Passes reports whether a variable is set in the user's environment and is passed on to a throwaway home.
func Passes(variable string) bool { return os.Getenv(variable) != "" && !withheld(variable) }

// invocation runs dsh with none of the user's DSH settings or keys.
func (h *Home) invocation(args ...string) invocation {
	call := h.host.Tools.invocation("dsh", args...)
	call.dir = h.Work
	call.env = slices.DeleteFunc(call.env, withheld)
	call.env = append(call.env,
		"DSH_HOME="+h.Dir, "DSH_AGENTS_HOME="+h.Scratch("agents"), "DSH_TELEMETRY_DISABLED=1", "TMPDIR="+h.Scratch("tmp"),
		"NO_COLOR=1", "NODE_COMPILE_CACHE="+filepath.Join(h.cache, "host", "compiled"),
		// A larger young generation in V8's heap cuts DSH's boot time by a fifth. The user's own options come later, and
		// win.
		"NODE_OPTIONS=--max-semi-space-size=64 "+os.Getenv("NODE_OPTIONS"),
		"pnpm_config_store_dir="+filepath.Join(h.cache, "host", "store"), "pnpm_config_update_notifier=false",
		// A hard link made for another home would change the file's ctime here, and DSH would reload the client half.
		"pnpm_config_package_import_method=clone-or-copy",
	)
	call.env = append(call.env, h.Env...)
	return call
}

// Add installs tarballs as `dsh plugin add` does for a user.
func (h *Home) Add(ctx context.Context, tarballs ...string) (Output, error) {
	var paths []string
	for _, tarball := range tarballs {
		path, err := filepath.Abs(tarball)
		if err != nil {
			return Output{}, err
		}
		paths = append(paths, path)
	}
	return h.AddSpecifiers(ctx, paths...)
}

// AddSpecifiers installs whatever pnpm can name, such as name@tag from a registry. Flags pass through.
func (h *Home) AddSpecifiers(ctx context.Context, specifiers ...string) (Output, error) {
	return run(ctx, h.invocation(append([]string{"plugin", "--profile", h.Name, "add"}, specifiers...)...))
}

// Remove uninstalls packages.
func (h *Home) Remove(ctx context.Context, names ...string) (Output, error) {
	return run(ctx, h.invocation(append([]string{"plugin", "--profile", h.Name, "remove"}, names...)...))
}

// Compose returns the loader rows of the profile's bundles as YAML, in Stdout. It runs no plugin.
// The user's own layer is left out, because later releases save the page's settings there.
func (h *Home) Compose(ctx context.Context) (Output, error) {
	return run(ctx, h.invocation("--profile", h.Name, "--dump-default-config"))
}

// ComposeWith is Compose with the user's own layer, and these patch files over it.
func (h *Home) ComposeWith(ctx context.Context, patches ...string) (Output, error) {
	args := []string{"--profile", h.Name, "--dump-config"}
	for _, patch := range patches {
		args = append(args, "--patch", patch)
	}
	return run(ctx, h.invocation(args...))
}
