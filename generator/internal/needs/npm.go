package needs

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/charset"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/reference"
)

// Manifest is the file that makes a folder a Node project.
const Manifest = "package.json"

// lockfiles are in order of preference: most machines have npm.
var lockfiles = []string{"npm-shrinkwrap.json", "package-lock.json", "pnpm-lock.yaml", "bun.lock", "yarn.lock"}

var (
	// fromRegistry matches a range, a tag or an alias: nothing with a protocol or a path.
	fromRegistry = regexp.MustCompile(`^(?:npm:(?:@[\w.-]+/)?[\w.-]+@?)?(?:[\w*^~<>=][\w.*^~<>=| +-]*)?$`)
	// foreignEntry matches a locked package that is no download, in any of the formats. Fetching one from git builds it.
	foreignEntry = regexp.MustCompile(`(?:"resolved": *"|resolved "|tarball: |@)(?:git[+:]|github:|file:|link:|ssh:|workspace:)|type: (?:git|directory)\b|"link": *true`)
)

// Project is a folder of the payload with a package.json.
type Project struct {
	// Folder is "." for the plugin's own.
	Folder string
	// Lockfile is a name in that folder, or empty.
	Lockfile string
	// Packages are all that it asks for. Those that are only for development come along, as they do with Claude Code.
	Packages []string
	// HasRuntimePackages reports that some are not only for development.
	HasRuntimePackages bool
}

// ReadProject reads a folder's package.json and lockfile. The error says why its packages cannot be installed.
func ReadProject(files fileset.Set, folder string) (Project, error) {
	project := Project{Folder: path.Clean(folder)}
	var manifest struct {
		Dependencies, DevDependencies, OptionalDependencies, PeerDependencies map[string]string
		Workspaces                                                            json.RawMessage
	}
	name := path.Join(folder, Manifest)
	text, err := readText(files, name)
	if err != nil {
		return project, err
	}
	if err := json.Unmarshal([]byte(text), &manifest); err != nil {
		return project, fmt.Errorf("%s cannot be read: %w", name, err)
	}
	all := map[string]string{}
	for _, group := range []map[string]string{manifest.PeerDependencies, manifest.DevDependencies, manifest.OptionalDependencies, manifest.Dependencies} {
		maps.Copy(all, group)
	}
	project.Packages = slices.Sorted(maps.Keys(all))
	project.HasRuntimePackages = len(manifest.Dependencies)+len(manifest.OptionalDependencies) > 0
	for _, lockfile := range slices.Backward(lockfiles) {
		if _, ships := files.Find(path.Join(folder, lockfile)); ships {
			project.Lockfile = lockfile
		}
	}
	if manifest.Workspaces != nil {
		return project, fmt.Errorf("%s has workspaces", name)
	}
	members := project.workspaceMembers(files)
	for _, dependency := range project.Packages {
		if slices.Contains(members, dependency) {
			return project, fmt.Errorf("%s takes %s from its workspace", name, dependency)
		}
		if !fromRegistry.MatchString(all[dependency]) {
			return project, fmt.Errorf("%s takes %s from elsewhere than a registry", name, dependency)
		}
	}
	return project, project.checkLockfile(files)
}

// workspaceMembers names the payload's own packages, if the project lies in a workspace and has no lockfile of its own.
// Members ask for each other by a plain range, so installing one alone would fetch a stranger's package of that name.
func (p Project) workspaceMembers(files fileset.Set) (names []string) {
	isWorkspace := func(folder string) bool { return outlineOf(files, path.Join(folder, Manifest)).Workspaces != nil }
	if p.Lockfile != "" || !slices.ContainsFunc(reference.Bases(p.Folder), isWorkspace) {
		return nil
	}
	for _, file := range files {
		if path.Base(file.Path) == Manifest {
			names = append(names, outlineOf(files, file.Path).Name)
		}
	}
	return names
}

type outline struct {
	Name       string
	Workspaces json.RawMessage
}

// outlineOf reads another project's package.json. One that is missing or broken declares nothing.
func outlineOf(files fileset.Set, name string) (found outline) {
	text, _ := readText(files, name)
	_ = json.Unmarshal([]byte(text), &found)
	return found
}

func (p Project) checkLockfile(files fileset.Set) error {
	if p.Lockfile == "" {
		return nil
	}
	name := path.Join(p.Folder, p.Lockfile)
	text, err := readText(files, name)
	switch {
	case err != nil:
		return err
	case path.Ext(name) == ".json" && !json.Valid([]byte(text)):
		return fmt.Errorf("%s is not JSON", name)
	case foreignEntry.MatchString(text):
		return fmt.Errorf("%s takes a package from elsewhere than a registry", name)
	}
	return nil
}

// Provides reports whether installing the project gives a script the package, directly or by way of another.
func (p Project) Provides(files fileset.Set, use Use) bool {
	if p.Folder != "." && !strings.HasPrefix(use.File, p.Folder+"/") {
		return false
	}
	if slices.Contains(p.Packages, use.Name) {
		return true
	}
	locked, _ := readText(files, path.Join(p.Folder, p.Lockfile))
	return strings.Contains(locked, `"node_modules/`+use.Name+`"`)
}

// ProjectFolders lists the folders with a package.json in which Node looks for a script's imports, the nearest first.
func ProjectFolders(files fileset.Set, script string) (folders []string) {
	for _, base := range reference.Bases(script) {
		if _, ships := files.Find(path.Join(base, Manifest)); ships {
			folders = append(folders, path.Clean(base))
		}
	}
	return folders
}

func readText(files fileset.Set, name string) (string, error) {
	file, ships := files.Find(name)
	switch {
	case !ships:
		return "", errors.New("the payload has no " + name)
	case file.Size > limit.DocumentBytes:
		return "", fmt.Errorf("%s has more than %d bytes", name, limit.DocumentBytes)
	}
	data, err := file.Read()
	if err != nil {
		return "", err
	}
	return charset.Decode(name, data)
}
