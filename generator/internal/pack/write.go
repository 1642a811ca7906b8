package pack

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/output"
)

// Request says what to write, and where.
type Request struct {
	// Out is created if need be.
	Out string
	// Folder and Tarball are names directly in Out. With no Folder, only the tarball is written.
	Folder, Tarball string
	// Target is the DSH release built for. The tarball of the folder's last build is removed
	// if it had the same target, so that a new version does not leave the old one beside it.
	Target string
	Files  fileset.Set
}

// Written describes the output. Its paths start with Request.Out.
type Written struct {
	Dir, Tarball string
	// SHA256, in hex, and Size are the tarball's.
	SHA256 string
	Size   int64
}

// Write stages the folder and the tarball beside their places, then renames them in.
// Until then the old output is untouched. It refuses what Check calls an error, and leaves the warnings to Check.
func Write(ctx context.Context, request Request) (Written, diag.List) {
	problems := slices.DeleteFunc(Check(request.Files), func(d diag.Diagnostic) bool { return d.Severity != diag.Error })
	if problems.Add(request.checkNames()...); problems.Failed() {
		return Written{}, problems
	}
	written, err := request.write(ctx)
	if err == nil {
		return written, nil
	}
	if problem, ok := errors.AsType[diag.Diagnostic](err); ok {
		return Written{}, diag.List{problem}
	}
	if ctx.Err() != nil {
		return Written{}, diag.List{diag.Environmentf(diag.Interrupted, "the build was stopped; the previous output is unchanged")}
	}
	return Written{}, diag.List{diag.Environmentf(diag.OutputWrite, "cannot write to %s: %v", request.Out, err).
		WithHint("free some space or mend the permissions, or choose another folder with --out; the previous output is unchanged")}
}

func isPlainName(name string) bool { return !strings.Contains(name, "/") && unwritable(name) == "" }

func (r Request) checkNames() diag.List {
	if !isPlainName(r.Tarball) || (r.Folder != "" && !isPlainName(r.Folder)) {
		return diag.List{diag.Errorf(diag.PackPath, diag.Pos{}, "%q and %q must be plain names in the output folder", r.Folder, r.Tarball).
			WithHint("change the port's name")}
	}
	if info, err := os.Stat(r.Out); err == nil && !info.IsDir() {
		return diag.List{foreign(r.Out, "this is a file, and the output needs a folder")}
	}
	return nil
}

func (r Request) dir() string     { return filepath.Join(r.Out, r.Folder) }
func (r Request) tarball() string { return filepath.Join(r.Out, r.Tarball) }

func (r Request) write(ctx context.Context) (Written, error) {
	if err := os.MkdirAll(r.Out, 0o777); err != nil {
		return Written{}, err
	}
	var stage staging
	err := locked(ctx, r.Out, func() (err error) {
		sweep(r.Out)
		stage, err = newStaging(r.Out)
		return err
	})
	if err != nil {
		return Written{}, err
	}
	defer stage.remove()
	written, err := r.fill(ctx, stage)
	if err != nil {
		return Written{}, err
	}
	return written, locked(ctx, r.Out, func() error { return r.commit(stage) })
}

func (r Request) fill(ctx context.Context, stage staging) (Written, error) {
	written := Written{Tarball: r.tarball()}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		written.SHA256, written.Size, err = writeTarball(ctx, stage.tarball(), r.Files)
		return err
	})
	if r.Folder != "" {
		written.Dir = r.dir()
		group.Go(func() error {
			record, err := r.marker()
			if err != nil {
				return err
			}
			return writeFolder(ctx, stage.folder(), append(slices.Clip(r.Files), record))
		})
	}
	err := group.Wait()
	return written, err
}

func (r Request) marker() (fileset.File, error) {
	record := marker{Format: 1, Target: r.Target, Tarball: r.Tarball, Files: make([]string, len(r.Files))}
	for i, file := range r.Files {
		record.Files[i] = file.Path
	}
	return fileset.JSON(output.MarkerName, record)
}

// commit takes no context: once begun, stopping would do more harm than finishing.
func (r Request) commit(stage staging) error {
	if err := claimTarball(r.tarball()); err != nil {
		return err
	}
	if r.Folder == "" {
		return os.Rename(stage.tarball(), r.tarball())
	}
	last, err := claimFolder(r.dir())
	if err != nil {
		return err
	}
	undo, err := replaceFolder(stage, r.dir())
	if err != nil {
		return err
	}
	if err := os.Rename(stage.tarball(), r.tarball()); err != nil {
		return errors.Join(err, undo())
	}
	if last.Target == r.Target && !strings.EqualFold(last.Tarball, r.Tarball) && isPlainName(last.Tarball) {
		if old := filepath.Join(r.Out, last.Tarball); claimTarball(old) == nil {
			_ = os.Remove(old) // The new output is whole whether or not this works.
		}
	}
	return nil
}

// replaceFolder moves the staged folder to dir, and what was there into the staging folder.
func replaceFolder(stage staging, dir string) (undo func() error, err error) {
	if _, err := os.Lstat(dir); errors.Is(err, fs.ErrNotExist) {
		return func() error { return os.Rename(dir, stage.folder()) }, os.Rename(stage.folder(), dir)
	}
	if swap := func() error { return exchange(stage.folder(), dir) }; swap() == nil {
		return swap, nil
	}
	return replaceInTwoSteps(stage, dir)
}

func replaceInTwoSteps(stage staging, dir string) (undo func() error, err error) {
	old := filepath.Join(parked(stage.dir), filepath.Base(dir))
	if err := os.Mkdir(parked(stage.dir), 0o700); err != nil {
		return nil, err
	}
	if err := os.Rename(dir, old); err != nil {
		return nil, err
	}
	if err := os.Rename(stage.folder(), dir); err != nil {
		return nil, errors.Join(err, os.Rename(old, dir))
	}
	return func() error { return errors.Join(os.Rename(dir, stage.folder()), os.Rename(old, dir)) }, nil
}
