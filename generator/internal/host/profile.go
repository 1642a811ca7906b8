package host

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// UserHome returns the user's own DSH home, found as DSH finds it.
func UserHome() (string, error) {
	dir := os.Getenv("DSH_HOME")
	if strings.TrimSpace(dir) == "" {
		dir = "~/.dsh"
	}
	if dir == "~" || strings.HasPrefix(dir, "~/") || strings.HasPrefix(dir, `~\`) {
		home, err := os.UserHomeDir()
		return filepath.Join(home, dir[1:]), err
	}
	return filepath.Abs(dir)
}

// Profile is a profile's folder in some DSH home.
type Profile struct {
	Name, Folder string
}

// ProfileIn locates a profile, which need not exist yet.
func ProfileIn(home, name string) Profile {
	return Profile{Name: name, Folder: filepath.Join(home, "profiles", name)}
}

// PackageDir returns where a package is installed.
func (p Profile) PackageDir(name string) string {
	return filepath.Join(p.Folder, "node_modules", filepath.FromSlash(name))
}

// Plugins is what a profile's manifest lists.
type Plugins struct {
	// Installed maps each added package to where it came from.
	Installed map[string]string
	// Mounted are the bundles whose patches DSH applies, its own included.
	Mounted []string
}

// Plugins reads the profile's manifest. A profile that was never used has none.
func (p Profile) Plugins() (Plugins, error) {
	data, err := os.ReadFile(filepath.Join(p.Folder, "package.json"))
	if errors.Is(err, os.ErrNotExist) {
		return Plugins{}, nil
	}
	if err != nil {
		return Plugins{}, err
	}
	var manifest struct {
		Dependencies map[string]string
		DSH          struct{ Profile struct{ Bundles []string } }
	}
	err = json.Unmarshal(data, &manifest)
	return Plugins{Installed: manifest.Dependencies, Mounted: manifest.DSH.Profile.Bundles}, err
}
