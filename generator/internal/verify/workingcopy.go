package verify

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"dshgen/generator/internal/promise"
)

func (t *trial) hasWorkingCopy() bool { return t.port.Has(promise.WorkingCopy) }

// workingCopy points the later checks at the copy that the plugin has made of itself. The home is new, so there is one.
func (t *trial) workingCopy(_ context.Context, check *Check) (err error) {
	copies := filepath.Join(t.home.Dir, "plugin-files", t.port.Name)
	made, _ := os.ReadDir(copies)
	if len(made) != 1 {
		return errors.New("the plugin made no working copy of its files")
	}
	t.root, err = filepath.EvalSymlinks(filepath.Join(copies, made[0].Name()))
	check.pass("the plugin runs from a copy outside node_modules")
	return err
}
