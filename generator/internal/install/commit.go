package install

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// DSH reads a profile's plugins from two places, its manifest and its node_modules, and no system replaces both at once.
// So for a moment the manifest is tied to node_modules: it is a link to tiedManifest, of which the old and the new
// node_modules each hold their own. Swapping the two folders then changes both in one step.
var tiedManifest = filepath.Join(modulesFolder, ".gen-manifest.json")

// setAsideEnding marks a folder that was moved out of the way, on a system that cannot swap two.
const setAsideEnding = ".old"

// commit gives the profile the stage's plugins. Wherever it is cut short, DSH finds the old set or the new.
func (s *stage) commit() error {
	for _, step := range s.commitSteps() {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (s *stage) commitSteps() []func() error {
	inStage := func(name string) string { return filepath.Join(s.Folder, name) }
	inLive := func(name string) string { return filepath.Join(s.live, name) }
	move := func(name string) func() error {
		return func() error { return ignoreAbsent(os.Rename(inStage(name), inLive(name))) }
	}
	steps := []func() error{func() error { return makeMovable(s.Folder) }, s.checkUntouched}
	if !exists(s.live) {
		return append(steps, func() error { return os.Rename(s.Folder, s.live) })
	}
	if s.manifest == nil {
		// The folder was no profile yet, so it lacks DSH's own files too. The manifest makes it one, and goes last.
		entries, _ := os.ReadDir(s.Folder)
		for _, entry := range entries {
			if name := entry.Name(); name != manifestFile && name != modulesFolder && !exists(inLive(name)) {
				steps = append(steps, move(name))
			}
		}
	}
	return append(steps,
		s.tie,
		s.swapModules,
		func() error { return untie(s.live) },
		s.movePnpmFiles,
	)
}

// movePnpmFiles takes over what pnpm changed in its own files. It cannot fail: DSH does not read them, and pnpm brings them
// up to date from the manifest.
func (s *stage) movePnpmFiles() error {
	for _, name := range []string{"pnpm-lock.yaml", "pnpm-workspace.yaml"} {
		staged, live := filepath.Join(s.Folder, name), filepath.Join(s.live, name)
		before, _ := os.ReadFile(live)
		if after, err := os.ReadFile(staged); err == nil && !bytes.Equal(before, after) {
			_ = os.Rename(staged, live)
		}
	}
	return nil
}

func (s *stage) checkUntouched() error {
	if now, _ := os.ReadFile(filepath.Join(s.live, manifestFile)); !bytes.Equal(now, s.manifest) {
		return errors.New("another program changed its plugins meanwhile; run the command again")
	}
	return nil
}

// tie puts each manifest in its node_modules, and makes the profile's a link to it where the system has links.
func (s *stage) tie() error {
	if err := os.MkdirAll(filepath.Join(s.Folder, modulesFolder), 0o755); err != nil {
		return err
	}
	if err := os.Rename(filepath.Join(s.Folder, manifestFile), filepath.Join(s.Folder, tiedManifest)); err != nil {
		return err
	}
	if s.manifest == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Join(s.live, modulesFolder), 0o755); err != nil {
		return err
	}
	if err := replaceFile(filepath.Join(s.live, tiedManifest), s.manifest, s.mode); err != nil {
		return err
	}
	link := filepath.Join(s.Folder, manifestFile)
	if os.Symlink(tiedManifest, link) != nil {
		return nil //nolint:nilerr // Without links, the manifest follows node_modules a moment later.
	}
	return os.Rename(link, filepath.Join(s.live, manifestFile))
}

func (s *stage) swapModules() error {
	staged, live := filepath.Join(s.Folder, modulesFolder), filepath.Join(s.live, modulesFolder)
	if exchange(staged, live) == nil {
		return nil
	}
	// node_modules is about to be missing for a moment, and must not take the manifest with it.
	if err := untie(s.live); err != nil {
		return err
	}
	return replaceFolder(staged, live)
}

// untie makes the manifest in node_modules, if there is one, the profile's own.
func untie(profile string) error {
	return ignoreAbsent(os.Rename(filepath.Join(profile, tiedManifest), filepath.Join(profile, manifestFile)))
}

// untieLeftover is untie after a commit was cut short. A manifest that is no link may have been changed since, and stays.
func untieLeftover(profile string) error {
	name := filepath.Join(profile, manifestFile)
	if target, _ := os.Readlink(name); target == tiedManifest || !exists(name) {
		return untie(profile)
	}
	return os.RemoveAll(filepath.Join(profile, tiedManifest))
}

// replaceFolder moves a folder to a place that may be taken. What was there ends up beside the folder's old place.
func replaceFolder(from, to string) error {
	if exchange(from, to) == nil {
		return nil
	}
	err := ignoreAbsent(os.Rename(to, from+setAsideEnding))
	if errors.Is(err, syscall.EXDEV) {
		// A folder of a container's image can be deleted, but not moved.
		err = os.RemoveAll(to)
	}
	if err != nil {
		return err
	}
	return os.Rename(from, to)
}

// putBack undoes a replaceFolder that stopped between its two renames.
func putBack(from, to string) error {
	if exists(to) || !exists(from+setAsideEnding) {
		return nil
	}
	return os.Rename(from+setAsideEnding, to)
}

func ignoreAbsent(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
