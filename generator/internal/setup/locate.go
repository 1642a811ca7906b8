package setup

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/sourcehost"
)

// place is one source host's folder, of the user or of a project. A project's may not exist.
type place struct {
	host    *sourcehost.Host
	dir     string
	project bool
}

func (p place) path(name string) string { return filepath.Join(p.dir, filepath.FromSlash(name)) }

// parent is the project, or the home that the folder is in.
func (p place) parent() string { return filepath.Dir(p.dir) }

func (p place) places() sourcehost.Places {
	if p.project {
		return p.host.Home.Project
	}
	return p.host.Home.User
}

func (p place) identity(plugin string) Identity {
	id := Identity{Host: p.host.Name, Plugin: plugin}
	if p.project {
		id.Project = withTilde(p.parent())
	}
	return id
}

// user is the place that holds the plugins, and the state of each project.
func (p place) user() place {
	if p.project {
		return userPlace(p.host)
	}
	return p
}

func userHome() string {
	home, _ := os.UserHomeDir() // Without one, nothing is found there.
	return home
}

func userPlace(host *sourcehost.Host) place {
	usual := filepath.Join(cmp.Or(os.Getenv(host.Home.ParentVariable), userHome()), host.Layout.Project)
	dir, _ := filepath.Abs(cmp.Or(os.Getenv(host.Home.Variable), usual))
	return place{host: host, dir: dir}
}

func locate(typed string) ([]place, error) {
	const hint = "give a folder such as ~/.claude, ~/.cursor, ~/.codex or ~/.gemini, or a project that has one"
	if typed == "" {
		var found []place
		for _, host := range hosts() {
			if p := userPlace(host); isDir(p.dir) {
				found = append(found, p)
			}
		}
		if found == nil {
			return nil, diag.Errorf(diag.ImportNothing, diag.Pos{}, "your home has no folder of a program that gen can import from").WithHint(hint)
		}
		return found, nil
	}
	dir, err := filepath.Abs(expandTilde(typed))
	if err != nil || !isDir(dir) {
		return nil, diag.Errorf(diag.ImportNothing, diag.Pos{}, "there is no folder %s", typed).WithHint(hint)
	}
	found := placesAt(dir)
	if found == nil {
		return nil, diag.Errorf(diag.ImportNothing, diag.Pos{}, "%s is neither a source host's folder nor a project that is set up for one", typed).
			WithHint("%s; for one plugin, use gen init", hint)
	}
	return found, nil
}

func placesAt(dir string) []place {
	if p, ok := hostFolder(dir); ok {
		return []place{p}
	}
	var found []place
	for _, host := range hosts() {
		if p := (place{host: host, dir: filepath.Join(dir, host.Layout.Project), project: true}); p.isSetUp() {
			found = append(found, p)
		}
	}
	if sameFile(dir, userHome()) || slices.ContainsFunc(found, place.hasSigns) && !exists(filepath.Join(dir, ".git")) {
		found = slices.DeleteFunc(found, func(p place) bool { return !isDir(p.dir) })
		for i := range found {
			found[i].project = false
		}
	}
	if len(found) > 0 {
		return found
	}
	return renamedHome(dir)
}

// hostFolder recognises a source host's folder by its name, or by the variable that points at it.
func hostFolder(dir string) (place, bool) {
	for _, host := range hosts() {
		p := place{host: host, dir: dir}
		if sameFile(dir, userPlace(host).dir) {
			return p, true
		}
		if strings.EqualFold(filepath.Base(dir), host.Layout.Project) {
			// A project's is told by the project's own files beside it.
			beside, _ := os.ReadDir(p.parent())
			isVisible := func(entry os.DirEntry) bool { return entry.Name() == ".git" || entry.Name()[0] != '.' }
			p.project = !p.hasSigns() && !sameFile(p.parent(), userHome()) && slices.ContainsFunc(beside, isVisible)
			return p, true
		}
	}
	return place{}, false
}

// renamedHome recognises a copy of the user's folder. It must hold settings too, as some signs are common names.
func renamedHome(dir string) []place {
	var best []place
	most := 1
	for _, host := range hosts() {
		p := place{host: host, dir: dir}
		isInside := func(name string) bool { return !strings.HasPrefix(name, "../") && exists(p.path(name)) }
		signs := len(slices.DeleteFunc(slices.Concat(host.Home.Signs, host.Home.User.Settings), func(name string) bool { return !isInside(name) }))
		if signs > most && slices.ContainsFunc(host.Home.User.Settings, isInside) {
			best, most = []place{p}, signs
		}
	}
	return best
}

// IsHostFolder reports whether dir is a source host's own folder, or a user's home that has one.
func IsHostFolder(dir string) bool {
	dir, _ = filepath.Abs(dir)
	return slices.ContainsFunc(placesAt(dir), func(p place) bool { return !p.project && (p.hasSigns() || sameFile(p.dir, userPlace(p.host).dir)) })
}

func (p place) hasSigns() bool { return p.hasAny(p.host.Home.Signs) }

func (p place) isSetUp() bool {
	own := p.host.Home.Project
	return isDir(p.dir) || p.hasAny(slices.Concat(own.Servers, own.Instructions, own.Ignore))
}

func (p place) hasAny(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return exists(p.path(name)) })
}

// withTilde keeps the user's name out of a path.
func withTilde(name string) string {
	if below, ok := under(userHome(), name); ok && below != "." {
		return "~/" + below
	}
	return filepath.ToSlash(name)
}

func expandTilde(name string) string {
	if name == "~" || strings.HasPrefix(name, "~/") {
		return filepath.Join(userHome(), name[1:])
	}
	return name
}

// under gives the path from dir to name, with forward slashes, if name is in dir.
func under(dir, name string) (string, bool) {
	relative, err := filepath.Rel(dir, name)
	return filepath.ToSlash(relative), dir != "" && err == nil && filepath.IsLocal(relative)
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

func isDir(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// subfolders lists the names of the folders in dir, and of the links to folders, but for hidden ones.
func subfolders(dir string) (names []string) {
	entries, _ := os.ReadDir(dir) // A folder that is not there has none.
	for _, entry := range entries {
		if entry.Name()[0] != '.' && isDir(filepath.Join(dir, entry.Name())) {
			names = append(names, entry.Name())
		}
	}
	return names
}
