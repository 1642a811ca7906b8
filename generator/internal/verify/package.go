package verify

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/promise"
)

// machineTrouble matches pnpm's words for failures that no change to the package would fix.
var machineTrouble = regexp.MustCompile(`ERR_PNPM_(META_FETCH_FAIL|NO_OFFLINE|FETCH_(40[137]|429|5\d\d))|pnpm not found|` +
	`\b(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ECONNRESET|ENETUNREACH|ETIMEDOUT|ENOSPC|EROFS)\b`)

// addAll adds every plugin of the rig with one command.
func (t *trial) addAll(ctx context.Context) (err error) {
	if t.before, err = compose(ctx, t.home); err != nil {
		return t.stockFault(err)
	}
	t.copiesBefore = hostCopies(filepath.Join(t.home.Folder, "node_modules"))
	_, err = t.home.Add(ctx, t.tarballs...)
	if exit, ok := errors.AsType[*host.ExitError](err); ok && machineTrouble.MatchString(exit.Stdout+exit.Stderr) {
		return diag.Environmentf(diag.VerifyAdd, "not run: the package could not be installed here: %v", err).
			WithHint("check the network and the free disk space")
	}
	return err
}

func (t *trial) add(ctx context.Context, check *Check) error {
	if err := t.once("add", func() error { return t.addAll(ctx) }); err != nil {
		return err
	}
	name := t.report.Package
	plugins, err := t.home.Plugins()
	if err != nil {
		return err
	}
	if !slices.Contains(plugins.Mounted, name) {
		return fmt.Errorf("DSH installed %s but does not mount it, because its package.json has no dsh.bundle.patch", name)
	}
	check.pass("installed and mounted")
	return t.readInstalled(name)
}

func (t *trial) readInstalled(name string) (err error) {
	// Node names a module by its real path, and so does the runtime.
	if t.root, err = filepath.EvalSymlinks(t.home.PackageDir(name)); err != nil {
		return err
	}
	var declared struct{ DSH struct{ Client any } }
	if text, err := t.read(manifest.PackageFile); err == nil && json.Unmarshal([]byte(text), &declared) == nil {
		t.hasClient = declared.DSH.Client != nil
	}
	text, err := t.read(promise.File)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var port promise.Package
	if err := errors.Join(err, json.Unmarshal([]byte(text), &port)); err != nil {
		return fmt.Errorf("%s cannot be read: %w", promise.File, err)
	}
	if port.Format > promise.Format {
		return diag.Environmentf(diag.VerifyFormat, "not run: a later release of gen built %s", name).WithHint("upgrade gen")
	}
	t.promises, t.port = port.Promises, port
	return nil
}

// read returns a file of the installed package, and refuses a path that leads out of it.
func (t *trial) read(name string) (string, error) {
	root, err := os.OpenRoot(t.root)
	if err != nil {
		return "", err
	}
	defer root.Close()
	data, err := root.ReadFile(filepath.FromSlash(name))
	return string(data), err
}

// copies checks that the plugin brought no copy of a package that DSH provides, however deep among its dependencies.
func (t *trial) copies(_ context.Context, check *Check) error {
	copies, _ := shared(t.rig, "copies", func() ([]string, error) { return hostCopies(filepath.Join(t.home.Folder, "node_modules")), nil })
	for _, name := range without(copies, t.copiesBefore) {
		t.unclear.Store(true)
		check.fail("it installs a second copy of %s, which breaks DSH's own tools; make that an optional peer", name)
	}
	check.pass("no second copy of a DSH package")
	return nil
}

func hostCopies(modules string) []string {
	var names []string
	for _, pattern := range []string{"[^.@]*", "@*/*"} {
		packages, _ := fs.Glob(os.DirFS(modules), pattern)
		for _, name := range packages {
			// Schemastery and Cosmokit hold no state, and plugins do work with copies of their own.
			if dsh.IsReleasePackage(name) && !dsh.IsAddOn(name) || name == dsh.CordisPackage {
				names = append(names, name)
			}
			names = append(names, hostCopies(filepath.Join(modules, filepath.FromSlash(name), "node_modules"))...)
		}
	}
	return names
}

func (t *trial) remove(ctx context.Context, check *Check) error {
	name := t.report.Package
	after, err := shared(t.rig, "remove", func() (after composition, err error) {
		if _, err := t.home.Remove(ctx, t.packages()...); err != nil {
			return after, err
		}
		if after, err = compose(ctx, t.home); err != nil {
			return after, fmt.Errorf("DSH's rows no longer compose: %w", err)
		}
		return after, nil
	})
	if err != nil {
		return err
	}
	if after.Stdout != t.before.Stdout {
		t.unclear.Store(true)
		check.fail("DSH's rows are not as they were before the plugin was added: %s",
			excerpt(strings.Join(without(lines(after.Stdout), lines(t.before.Stdout)), " ")))
	}
	if _, err := os.Lstat(t.home.PackageDir(name)); err == nil {
		check.fail("its folder is still in the profile")
	}
	check.pass("nothing stays mounted")
	return nil
}
