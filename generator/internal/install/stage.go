package install

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/otiai10/copy"

	"dshgen/generator/internal/host"
)

// stage is a copy of a profile, in which pnpm can fail or be killed without harm. It lies beside the profile, so that
// relative paths mean the same in both, and so that putting its files in place takes only renames.
type stage struct {
	host.Profile
	// live is the profile's real folder.
	live string
	// manifest is the profile's as it was copied, and nil for a profile that does not exist yet.
	manifest []byte
	mode     fs.FileMode
}

// unstaged are the entries of a profile that pnpm has no use for: a repository, and DSH's logs and lock.
var unstaged = []string{".git", ".plugin-manager", manifestFile + ".lock"}

// stagePrefix starts the names of the profile's stages. Each has a new name, as the pnpm of a killed gen may run on.
func (t *Target) stagePrefix() string { return ".gen-" + t.Name + "+" }

// realFolder follows a profile that is a link to a folder elsewhere.
func (t *Target) realFolder() string {
	if resolved, err := filepath.EvalSymlinks(t.Folder); err == nil {
		return resolved
	}
	return t.Folder
}

func (t *Target) newStage(ctx context.Context) (*stage, error) {
	s := &stage{Profile: host.ProfileIn(t.home, t.stagePrefix()+rand.Text()[:8]), live: t.realFolder()}
	known := s.Folder
	s.Folder = filepath.Join(filepath.Dir(s.live), s.Name)
	info, err := os.Stat(filepath.Join(s.live, manifestFile))
	if err == nil {
		s.mode = info.Mode().Perm()
		s.manifest, err = os.ReadFile(filepath.Join(s.live, manifestFile))
	} else if errors.Is(err, fs.ErrNotExist) {
		err = t.copyStock(ctx, s.Folder)
	}
	if err != nil {
		return nil, err
	}
	skip := func(_ fs.FileInfo, from, _ string) (bool, error) {
		return filepath.Dir(from) == s.live && slices.Contains(unstaged, filepath.Base(from)), nil
	}
	if exists(s.live) {
		if err := copy.Copy(s.live, s.Folder, copy.Options{Skip: skip}); err != nil {
			return nil, err
		}
	}
	if !exists(known) {
		if err := os.Symlink(s.Folder, known); err != nil {
			return nil, err
		}
	}
	// pnpm would write through a manifest that is a link, and so change the profile's own.
	if s.manifest != nil {
		if err := replaceFile(filepath.Join(s.Folder, manifestFile), s.manifest, s.mode); err != nil {
			return nil, err
		}
	}
	return s, makeMovable(s.Folder)
}

// copyStock has DSH make a new profile in a throwaway home, where a full disk cannot leave it half written.
func (t *Target) copyStock(ctx context.Context, to string) error {
	home, err := t.Host.NewHome(t.Name)
	if err != nil {
		return err
	}
	if _, err = home.Compose(ctx); err == nil {
		err = copy.Copy(home.Folder, to)
	}
	return errors.Join(err, home.Close())
}

var virtualStore = regexp.MustCompile(`(?m)^(\s*"?virtualStoreDir"?: ).*node_modules[\\/]+\.pnpm["']?(,?\r?)$`)

// makeMovable takes a profile's own path out of pnpm's state. pnpm writes it there on Windows, and refuses a folder that
// has moved.
func makeMovable(profile string) error {
	name := filepath.Join(profile, modulesFolder, ".modules.yaml")
	state, err := os.ReadFile(name)
	if err != nil || !virtualStore.Match(state) {
		return nil //nolint:nilerr // A profile without plugins has no such file, and pnpm reports one that it cannot read.
	}
	return replaceFile(name, virtualStore.ReplaceAll(state, []byte(`$1".pnpm"$2`)), 0o644)
}

// clearStages completes or undoes a commit that was cut short, and removes the profile's stages.
func (t *Target) clearStages() error {
	live := t.realFolder()
	for _, parent := range []string{filepath.Dir(live), filepath.Dir(t.Folder)} {
		entries, _ := os.ReadDir(parent)
		for _, entry := range entries {
			if dir := filepath.Join(parent, entry.Name()); strings.HasPrefix(entry.Name(), t.stagePrefix()) {
				if err := putBack(filepath.Join(dir, modulesFolder), filepath.Join(live, modulesFolder)); err != nil {
					return fmt.Errorf("its %s is still in %s: %w", modulesFolder, dir, err)
				}
				_ = os.RemoveAll(dir) // At worst it stays until the next turn.
			}
		}
	}
	return untieLeftover(live)
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}
