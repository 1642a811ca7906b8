// Package install reads and changes the plugins of a profile in the user's own DSH home. A change is made whole or not at all.
package install

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/verify"
)

const (
	webBundle      = "@deepseek-ai/dsh-web-app"
	desktopProfile = "desktop"
)

// The entries of a profile's folder that decide its plugins.
const (
	manifestFile  = "package.json"
	modulesFolder = "node_modules"
)

// Target is a profile of the user's DSH.
type Target struct {
	host.Profile
	Host *host.Host
	home string
}

var profileName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_. -]*$`)

// Find locates a profile of the dsh on PATH, to change it. The profile need not exist yet.
func Find(ctx context.Context, profile string) (*Target, error) {
	if strings.EqualFold(profile, desktopProfile) {
		return nil, diag.Errorf(diag.InstallProfile, diag.Pos{}, "only the desktop app itself changes its profile").
			WithHint("run gen build with --dsh and the app's version; then, in the app, choose Plugins, Add plugin, and give the tarball's full path")
	}
	target, err := Locate(profile)
	if err != nil {
		return nil, err
	}
	if target.Host, err = host.Local(ctx); err != nil {
		return nil, err
	}
	if target.Host.SingleFile && strings.TrimSpace(os.Getenv("DSH_HOME")) == "" {
		return nil, diag.Environmentf(diag.InstallHome, "the dsh on PATH comes from the wheel, which has no default home").
			WithHint("set DSH_HOME to the folder that you run it with")
	}
	return target, nil
}

// Locate is Find for reading only. It needs no dsh, and leaves Host nil.
func Locate(profile string) (*Target, error) {
	if !profileName.MatchString(profile) || profile == modulesFolder {
		return nil, diag.Errorf(diag.InstallProfile, diag.Pos{}, "%q is not the name of a profile", profile).
			WithHint("give a name such as %s or %s", host.Web, host.Headless)
	}
	home, err := userHome()
	if err != nil {
		return nil, err
	}
	target := &Target{Profile: host.ProfileIn(home, profile), home: home}
	if _, err := os.Stat(target.Folder); err != nil && profile != host.Web && profile != host.Headless {
		// DSH would make a profile with no app in it, where a mistyped name goes unnoticed.
		return nil, diag.Errorf(diag.InstallProfile, diag.Pos{}, "DSH has no profile %q in %s", profile, home).
			WithHint("%s", diag.Suggest(profile, profilesIn(home)))
	}
	return target, nil
}

func userHome() (string, error) {
	home, err := host.UserHome()
	if err != nil {
		return "", diag.Environmentf(diag.InstallHome, "DSH's home cannot be found: %v", err).WithHint("set DSH_HOME")
	}
	return home, nil
}

// Profiles names the profiles of the user's DSH that gen can change.
func Profiles() ([]string, error) {
	home, err := userHome()
	if err != nil {
		return nil, err
	}
	return profilesIn(home), nil
}

func profilesIn(home string) []string {
	names := []string{host.Web, host.Headless}
	entries, _ := os.ReadDir(filepath.Join(home, "profiles"))
	for _, entry := range entries {
		name := entry.Name()
		_, err := os.Stat(filepath.Join(host.ProfileIn(home, name).Folder, manifestFile))
		if err == nil && profileName.MatchString(name) && !strings.EqualFold(name, desktopProfile) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Stock returns the stock profile that is most like the target, to verify in.
func (t *Target) Stock() string {
	plugins, _ := t.Plugins() // Installed reports a manifest that cannot be read.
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
