package release

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// LicencesFile goes with gen's binaries, as the licences of the code in them require.
const LicencesFile = "gen-licences.txt"

var licenceName = regexp.MustCompile(`(?i)^(?:licen[cs]e|copying|notice|patents)(?:[-_]\w+)*(?:\.(?:md|txt))?$`)

// compiledPackage is what go list says of a package. One of the standard library has no Module.
type compiledPackage struct {
	Dir    string
	Module *struct{ Path, Version, Dir string }
}

// licences maps a heading, which names a library and one of its files, to that file's text.
type licences map[string]string

// Licences gathers the licence files of all the code in some binaries. It must run in the module that they were built from.
func Licences(ctx context.Context, binaries []string) ([]byte, error) {
	found := licences{}
	for _, binary := range binaries {
		if err := found.addBinary(ctx, binary); err != nil {
			return nil, fmt.Errorf("the licences of %s cannot be gathered: %w", binary, err)
		}
	}
	text := []byte("The binaries of gen hold code under the licences below.\n")
	for _, heading := range slices.Sorted(maps.Keys(found)) {
		text = fmt.Appendf(text, "\n==== %s ====\n\n%s\n", heading, found[heading])
	}
	return text, nil
}

func (l licences) addBinary(ctx context.Context, binary string) error {
	built, err := buildinfo.ReadFile(binary)
	if err != nil {
		return err
	}
	// Some libraries are compiled in for one system only.
	var platform []string
	for _, setting := range built.Settings {
		if slices.Contains([]string{"GOOS", "GOARCH", "CGO_ENABLED"}, setting.Key) {
			platform = append(platform, setting.Key+"="+setting.Value)
		}
	}
	printed, err := outputWith(ctx, platform, "go", "list", "-deps", "-json=Dir,Module", built.Path)
	if err != nil {
		return err
	}
	goRoot, err := output(ctx, "go", "env", "GOROOT")
	if err != nil {
		return err
	}
	covered := map[string]bool{}
	for listed := json.NewDecoder(bytes.NewReader(printed)); listed.More(); {
		var pkg compiledPackage
		if err := listed.Decode(&pkg); err != nil {
			return err
		}
		library, root := "Go", strings.TrimSpace(string(goRoot))
		if pkg.Module != nil {
			library, root = strings.TrimSpace(pkg.Module.Path+" "+pkg.Module.Version), pkg.Module.Dir
		}
		if err := l.addPackage(library, root, pkg.Dir); err != nil {
			return err
		}
		covered[library] = true
	}
	for _, module := range built.Deps {
		if !covered[module.Path+" "+module.Version] {
			return fmt.Errorf("it holds %s %s, which this source does not use; build it again", module.Path, module.Version)
		}
	}
	return nil
}

// addPackage looks in each folder from the package's up to its library's, as a library may include another's code.
func (l licences) addPackage(library, root, dir string) error {
	below, err := filepath.Rel(root, dir)
	if err != nil {
		return err
	}
	isLicensed := false
	for folder := filepath.ToSlash(below); ; folder = path.Dir(folder) {
		entries, err := os.ReadDir(filepath.Join(root, folder))
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(root, folder, entry.Name()))
			if err != nil {
				return err
			}
			l[library+": "+path.Join(folder, entry.Name())], isLicensed = strings.TrimRight(string(text), "\r\n"), true
		}
		if path.Dir(folder) == folder {
			break
		}
	}
	if !isLicensed {
		return fmt.Errorf("%s has no licence file in %s", library, root)
	}
	return nil
}
