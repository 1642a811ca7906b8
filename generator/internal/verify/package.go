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

	"github.com/goccy/go-yaml"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/promise"
)

// machineTrouble matches pnpm's words for failures that no change to the package would fix.
var machineTrouble = regexp.MustCompile(`ERR_PNPM_(META_FETCH_FAIL|NO_OFFLINE|FETCH_(40[137]|429|5\d\d))|pnpm not found|` +
	`\b(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ECONNRESET|ENETUNREACH|ETIMEDOUT|ENOSPC|EROFS)\b`)

func (t *trial) add(ctx context.Context, check *Check) (err error) {
	if t.before, err = compose(ctx, t.home); err != nil {
		return t.stockFault(err)
	}
	if _, err := t.home.Add(ctx, t.Tarball); err != nil {
		if exit, ok := errors.AsType[*host.ExitError](err); ok && machineTrouble.MatchString(exit.Stdout+exit.Stderr) {
			return diag.Environmentf(diag.VerifyAdd, "not run: the package could not be installed here: %v", err).
				WithHint("check the network and the free disk space")
		}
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

type loaderRow struct {
	ID        string
	Intercept any
}

type composition struct {
	host.Output
	rows []loaderRow
}

func (c composition) has(id string) bool {
	return slices.ContainsFunc(c.rows, func(row loaderRow) bool { return row.ID == id })
}

func compose(ctx context.Context, home *host.Home) (composed composition, err error) {
	if composed.Output, err = home.Compose(ctx); err != nil {
		return composed, err
	}
	return composed, yaml.Unmarshal([]byte(composed.Stdout), &composed.rows)
}

func (t *trial) compose(ctx context.Context, check *Check) error {
	after, err := compose(ctx, t.home)
	if err != nil {
		return err
	}
	t.added = slices.DeleteFunc(after.rows, func(row loaderRow) bool { return t.before.has(row.ID) })
	for _, warning := range without(lines(after.Stderr), lines(t.before.Stderr)) {
		check.fail("%s", warning)
	}
	if after.Stdout == t.before.Stdout {
		check.fail("its patch file changes none of DSH's rows")
	}
	check.pass("adds %s", count(len(t.added), "row"))
	return nil
}

// copies checks that the plugin brought no copy of a package that DSH provides, however deep among its dependencies.
func (t *trial) copies(_ context.Context, check *Check) error {
	for _, name := range hostCopies(filepath.Join(t.home.Folder, "node_modules")) {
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
			if dsh.IsReleasePackage(name) || name == dsh.CordisPackage {
				names = append(names, name)
			}
			names = append(names, hostCopies(filepath.Join(modules, filepath.FromSlash(name), "node_modules"))...)
		}
	}
	return names
}

func (t *trial) remove(ctx context.Context, check *Check) error {
	name := t.report.Package
	if _, err := t.home.Remove(ctx, name); err != nil {
		return err
	}
	after, err := compose(ctx, t.home)
	if err != nil {
		return fmt.Errorf("DSH's rows no longer compose: %w", err)
	}
	if after.Stdout != t.before.Stdout {
		check.fail("DSH's rows are not as they were before the plugin was added: %s",
			excerpt(strings.Join(without(lines(after.Stdout), lines(t.before.Stdout)), " ")))
	}
	if _, err := os.Lstat(t.home.PackageDir(name)); err == nil {
		check.fail("its folder is still in the profile")
	}
	check.pass("nothing stays mounted")
	return nil
}
