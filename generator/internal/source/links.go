package source

import (
	"errors"
	"io/fs"
	"path"
	"strings"
)

// mostLinks is how many links one path may pass through, as on Linux.
const mostLinks = 40

var (
	errDangles = errors.New("leads to nothing")
	errLoops   = errors.New("leads round in a loop")
	errLeaves  = errors.New("leads out of the source")
	errHidden  = errors.New("leads into .git, node_modules or gen's output, which are never read")
)

// resolve follows target from the directory dir, one name at a time as an operating system would.
// It returns a path that passes through no link.
func (w *walker) resolve(dir, target string) (string, entry, error) {
	if isAbsolute(target) {
		return "", entry{}, errLeaves
	}
	current, found := dir, entry{kind: kindDir}
	rest := strings.Split(target, "/")
	for links := 0; len(rest) > 0; {
		step := rest[0]
		rest = rest[1:]
		next, stepped, err := w.step(current, found, step)
		switch {
		case err != nil:
			return "", entry{}, err
		case stepped.kind != kindLink:
			current, found = next, stepped
		case links == mostLinks:
			return "", entry{}, errLoops
		case isAbsolute(stepped.target):
			return "", entry{}, errLeaves
		default:
			links++
			rest = append(strings.Split(stepped.target, "/"), rest...)
		}
	}
	return current, found, nil
}

// step moves from a directory by one name.
func (w *walker) step(dir string, at entry, name string) (string, entry, error) {
	switch {
	case at.kind != kindDir:
		return "", entry{}, errDangles
	case name == ".." && dir == ".", strings.Contains(name, `\`):
		return "", entry{}, errLeaves
	case name == "", name == ".", name == "..":
		return path.Join(dir, name), at, nil
	}
	next := path.Join(dir, name)
	if found, ok := w.passed[next]; ok {
		return next, found, nil
	}
	found, err := w.stat(next)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = errDangles
	case err == nil && found.kind == kindHidden:
		err = errHidden
	case err == nil:
		w.passed[next] = found
	}
	return next, found, err
}

// isAbsolute knows Windows drives on every system, so that a link is judged the same everywhere.
func isAbsolute(target string) bool {
	return strings.HasPrefix(target, "/") || (len(target) > 2 && target[1:3] == ":/")
}
