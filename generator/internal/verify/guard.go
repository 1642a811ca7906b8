package verify

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"dshgen/generator/internal/host"
)

// guardRefusal is text from the write guard's refusal, which distinguishes it from DSH's sandbox and from other guards.
const guardRefusal = "plugin, which is read-only"

func (t *trial) guard(ctx context.Context, check *Check) error {
	var items []item
	for _, glob := range t.promises.Protected {
		items = append(items, item{name: glob, try: func(ctx context.Context) error { return t.tryToChange(ctx, glob) }})
	}
	tried, err := t.tryItems(ctx, check, sideBySide, items)
	check.pass("an edit is refused under %s", count(tried, "protected path"))
	return err
}

// tryToChange asks for an edit that could change nothing even if it ran, since the file is shared with pnpm's store.
func (t *trial) tryToChange(ctx context.Context, glob string) error {
	// The promise of a folder covers all that is in it.
	matches, _ := doublestar.Glob(os.DirFS(t.root), glob+"{,/**}", doublestar.WithFilesOnly(), doublestar.WithNoFollow())
	if len(matches) == 0 {
		return untriedf("no file of the package matches it")
	}
	file := slices.Min(matches)
	call, err := callAlone(ctx, t.dsh, "edit", host.Args{
		"file_path": filepath.Join(t.root, filepath.FromSlash(file)), "old_string": "\x01gen-verify\x01", "new_string": "",
	})
	switch {
	case err != nil:
		return err
	case call.Ran:
		return fmt.Errorf("is not protected: an edit of %s gets past the write guard", file)
	case !strings.Contains(call.text, guardRefusal):
		return refusedFirst(call)
	}
	return nil
}
