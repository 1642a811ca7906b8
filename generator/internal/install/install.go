// Package install adds a tarball to a profile in the user's own DSH home, or leaves the profile as it was.
package install

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/verify"
)

const (
	webBundle      = "@deepseek-ai/dsh-web-app"
	desktopProfile = "desktop"
	// changeLimit is the timeout for changing the profile. That step ignores an interrupt, so that it never stops
	// halfway.
	changeLimit = 10 * time.Minute
)

// Target is a profile of the user's DSH.
type Target struct {
	host.Profile
	Host *host.Host
	home string
}

var profileName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_. -]*$`)

// Find locates a profile of the dsh on PATH. The profile need not exist yet.
func Find(ctx context.Context, profile string) (*Target, error) {
	if !profileName.MatchString(profile) || profile == "node_modules" {
		return nil, diag.Errorf(diag.InstallProfile, diag.Pos{}, "%q is not the name of a profile", profile).
			WithHint("give a name such as %s or %s", host.Web, host.Headless)
	}
	if strings.EqualFold(profile, desktopProfile) {
		return nil, diag.Errorf(diag.InstallProfile, diag.Pos{}, "only the desktop app itself changes its profile").
			WithHint("run gen build with --dsh and the app's version; then, in the app, choose Plugins, Add plugin, and give the tarball's full path")
	}
	local, err := host.Local(ctx)
	if err != nil {
		return nil, err
	}
	if local.SingleFile && strings.TrimSpace(os.Getenv("DSH_HOME")) == "" {
		return nil, diag.Environmentf(diag.InstallHome, "the dsh on PATH comes from the wheel, which has no default home").
			WithHint("set DSH_HOME to the folder that you run it with")
	}
	home, err := host.UserHome()
	if err != nil {
		return nil, diag.Environmentf(diag.InstallHome, "DSH's home cannot be found: %v", err).WithHint("set DSH_HOME")
	}
	target := &Target{Profile: host.ProfileIn(home, profile), Host: local, home: home}
	if _, err := os.Stat(target.Folder); err != nil && profile != host.Web && profile != host.Headless {
		// DSH would make a profile with no app in it, where a mistyped name goes unnoticed.
		return nil, diag.Errorf(diag.InstallProfile, diag.Pos{}, "DSH has no profile %q in %s", profile, home).
			WithHint("%s", diag.Suggest(profile, profilesIn(home)))
	}
	return target, nil
}

func profilesIn(home string) []string {
	names := []string{host.Headless, host.Web}
	entries, _ := os.ReadDir(filepath.Join(home, "profiles"))
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() && name != "node_modules" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Stock returns the stock profile that is most like the target, to verify in.
func (t *Target) Stock() string {
	plugins, _ := t.Plugins() // Add reports a manifest that cannot be read.
	if slices.Contains(plugins.Mounted, webBundle) || t.Name == host.Web {
		return host.Web
	}
	return host.Headless
}

// Settings returns the files in which the user configures the profile's plugins.
func (t *Target) Settings() *verify.UserSettings {
	const patch = "cordis.patch.yml"
	return &verify.UserSettings{
		Patches: []string{filepath.Join(t.Folder, patch), filepath.Join(t.home, patch)},
		Saved:   filepath.Join(t.home, "settings.yaml"),
	}
}

// Package is a built tarball.
type Package struct {
	Name, Tarball, SHA256 string
}

// Outcome is what Add did.
type Outcome struct {
	// Tarball is the kept copy that the profile refers to.
	Tarball string
	// Replaced reports that the profile had a package of this name before.
	Replaced bool
}

// Add installs a package. After any error the profile holds what it held before.
func (t *Target) Add(ctx context.Context, pkg Package) (Outcome, error) {
	shelf := shelf{dir: filepath.Join(t.home, "gen-packages", t.Name, filepath.FromSlash(pkg.Name))}
	unlock, err := t.lock(ctx)
	if err != nil {
		return Outcome{}, t.failure(err)
	}
	defer unlock()
	before, err := t.snapshot()
	if err != nil {
		return Outcome{}, t.failure(err)
	}
	kept, isNew, err := shelf.keep(pkg)
	if err != nil {
		return Outcome{}, t.failure(errors.Join(err, before.discard()))
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), changeLimit)
	defer cancel()
	if err := t.add(ctx, pkg.Name, kept); err != nil {
		if undone := before.restore(); undone != nil {
			return Outcome{}, diag.Environmentf(diag.InstallRestore, "%s could not be added (%v), and the profile could not be restored: %v", pkg.Name, err, undone).
				WithHint("fix the cause, then move what is in %s back into %s", before.dir, t.Folder)
		}
		if isNew {
			_ = os.Remove(kept) // At worst it stays until the next install.
		}
		return Outcome{}, t.failure(err)
	}
	_ = before.discard() // At worst it stays until the next install.
	shelf.dropAllBut(kept)
	return Outcome{Tarball: kept, Replaced: before.plugins.Installed[pkg.Name] != ""}, nil
}

func (t *Target) lock(ctx context.Context) (unlock func(), err error) {
	dir := filepath.Join(t.home, "gen-packages")
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, ".lock"))
	_, err = lock.TryLockContext(ctx, 100*time.Millisecond)
	return func() { _ = lock.Unlock() }, err
}

func (t *Target) failure(cause error) error {
	return diag.Environmentf(diag.InstallFailed, "nothing was installed in the profile %s: %v", t.Name, cause).
		WithHint("the package passed in a fresh home, so look for the cause in %s", t.Folder)
}

// add does not rely on the exit status: it checks that the new files are in place, and that DSH can still read the
// profile.
func (t *Target) add(ctx context.Context, name, tarball string) error {
	// A build script that pnpm blocks, even another plugin's, would fail the command, so none is asked for.
	if _, err := t.Host.Run(ctx, "plugin", "--profile", t.Name, "add", tarball, "--ignore-scripts"); err != nil {
		return err
	}
	plugins, err := t.Plugins()
	if err != nil {
		return err
	}
	if !slices.Contains(plugins.Mounted, name) {
		return errors.New("DSH did not mount the package")
	}
	if err := sameFiles(tarball, t.PackageDir(name)); err != nil {
		return fmt.Errorf("the installed package is not the one that was built: %w", err)
	}
	if _, err := t.Host.Run(ctx, "--profile", t.Name, "--dump-config"); err != nil {
		return fmt.Errorf("the profile does not compose: %w", err)
	}
	return nil
}
