package install

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/host"
)

// changeLimit is the timeout for changing the profile.
const changeLimit = 10 * time.Minute

// Package is a tarball to install.
type Package struct {
	Name, Tarball, SHA256 string
	// Recipe is a folder in the turn's Work, from which the package can be built again. It is empty if there is none.
	Recipe string
	Record Record
}

// Outcome is what Add did with a package.
type Outcome struct {
	// Tarball is the kept copy that the profile refers to.
	Tarball string
	// Replaced reports that the profile had a package of this name before, and Unchanged that it was this very one.
	Replaced, Unchanged bool
}

// Add installs all of the packages or, after an error, none.
func (t *Turn) Add(ctx context.Context, packages ...Package) ([]Outcome, error) {
	names := make([]string, len(packages))
	for i, pkg := range packages {
		names[i] = pkg.Name
	}
	var outcomes []Outcome
	err := t.noteChanging(names)
	if err == nil {
		outcomes, err = t.add(ctx, packages)
	}
	t.tidyShelves(names)
	return outcomes, t.explain(err, "nothing was installed in")
}

func (t *Turn) add(ctx context.Context, packages []Package) ([]Outcome, error) {
	before, err := t.Plugins()
	if err != nil {
		return nil, fmt.Errorf("its %s cannot be read: %w", manifestFile, err)
	}
	var outcomes []Outcome
	var changed []Package
	for _, pkg := range packages {
		shelf := t.shelf(pkg.Name)
		if err := shelf.keep(pkg); err != nil {
			return nil, err
		}
		stem, had := shelf.stem(pkg), before.Installed[pkg.Name]
		pkg.Tarball = stem + tarballEnding
		isSame := shelf.stemOf(had) == stem && sameFiles(pkg.Tarball, t.PackageDir(pkg.Name)) == nil
		if outcomes = append(outcomes, Outcome{Tarball: pkg.Tarball, Replaced: had != "", Unchanged: isSame}); !isSame {
			changed = append(changed, pkg)
		}
	}
	if len(changed) == 0 {
		return outcomes, nil
	}
	return outcomes, t.change(ctx, func(ctx context.Context, s *stage) error { return t.addTo(ctx, s, changed) })
}

// addTo does not rely on the exit status: it checks that the new files are in place, and that DSH can still read the
// profile.
func (t *Turn) addTo(ctx context.Context, s *stage, packages []Package) error {
	before, err := s.Plugins()
	if err != nil {
		return err
	}
	// pnpm leaves a package alone that it has installed from this tarball, though its files have since been damaged.
	var damaged []string
	// A build script that pnpm blocks, even another plugin's, would fail the command, so none is asked for.
	command := []string{"plugin", "--profile", s.Name, "add", "--ignore-scripts"}
	for _, pkg := range packages {
		if shelf := t.shelf(pkg.Name); shelf.stemOf(before.Installed[pkg.Name]) == shelf.stem(pkg) {
			damaged = append(damaged, pkg.Name)
		}
		command = append(command, pkg.Tarball)
	}
	if len(damaged) > 0 {
		if err := t.removeFrom(ctx, s, damaged); err != nil {
			return err
		}
	}
	if _, err := t.Host.Run(ctx, command...); err != nil {
		return err
	}
	after, err := s.Plugins()
	if err != nil {
		return err
	}
	var checks errgroup.Group
	checks.SetLimit(runtime.GOMAXPROCS(0) + 1)
	checks.Go(func() error {
		if _, err := t.Host.Run(ctx, "--profile", s.Name, "--dump-config"); err != nil {
			return fmt.Errorf("the profile does not compose: %w", err)
		}
		return nil
	})
	for _, pkg := range packages {
		checks.Go(func() error {
			wasTurnedOff := before.Installed[pkg.Name] != "" && !slices.Contains(before.Mounted, pkg.Name)
			if !wasTurnedOff && !slices.Contains(after.Mounted, pkg.Name) {
				return fmt.Errorf("DSH did not mount %s", pkg.Name)
			}
			if err := sameFiles(pkg.Tarball, s.PackageDir(pkg.Name)); err != nil {
				return fmt.Errorf("the installed package is not the one that was built: %w", err)
			}
			return nil
		})
	}
	return checks.Wait()
}

// Remove uninstalls all of the packages or, after an error, none. Their settings and data stay.
func (t *Turn) Remove(ctx context.Context, names ...string) error {
	before, _ := t.Installed() // The change reports a manifest that cannot be read.
	err := t.change(ctx, func(ctx context.Context, s *stage) error { return t.removeFrom(ctx, s, names) })
	t.tidyShelves(names)
	t.dropWorkingCopies(before)
	return t.explain(err, "nothing was removed from")
}

func (t *Turn) removeFrom(ctx context.Context, s *stage, names []string) error {
	// pnpm's remove has no --ignore-scripts of its own.
	if _, err := t.Host.Run(ctx, append([]string{"plugin", "--profile", s.Name, "remove", "--config.ignore-scripts=true"}, names...)...); err != nil {
		return err
	}
	staged, err := s.Plugins()
	for _, name := range names {
		if staged.Installed[name] != "" || slices.Contains(staged.Mounted, name) {
			return fmt.Errorf("DSH did not remove %s", name)
		}
	}
	return err
}

// change lets edit work on a copy of the profile, and puts that copy's plugins in place if it succeeds.
func (t *Turn) change(ctx context.Context, edit func(context.Context, *stage) error) error {
	ctx, cancel := context.WithTimeout(ctx, changeLimit)
	defer cancel()
	s, err := t.newStage(ctx)
	if err == nil {
		err = edit(ctx, s)
	}
	if err == nil {
		err = s.commit()
	}
	if left := t.clearStages(); left != nil {
		return diag.Environmentf(diag.InstallRestore, "the profile %s was left half changed: %v", t.Name, errors.Join(err, left)).
			WithHint("fix the cause and run the command again, which first repairs the profile")
	}
	return err
}

// tidyShelves keeps, for each package, only the build that the profile now has.
func (t *Turn) tidyShelves(names []string) {
	plugins, err := t.Plugins()
	if err != nil {
		return
	}
	for _, name := range names {
		shelf := t.shelf(name)
		shelf.dropAllBut(shelf.stemOf(plugins.Installed[name]))
	}
	_ = os.Remove(t.changingFile()) // At worst the next turn tidies again.
}

// changingFile lists the packages that are being added, so that the next turn can tidy their shelves after a kill.
func (t *Turn) changingFile() string {
	return filepath.Join(t.home, shelvesFolder, t.Name, ".changing")
}

func (t *Turn) noteChanging(names []string) error {
	if err := os.MkdirAll(filepath.Dir(t.changingFile()), 0o755); err != nil {
		return err
	}
	return replaceFile(t.changingFile(), []byte(strings.Join(names, "\n")), 0o644)
}

func (t *Turn) tidyAfterKill() {
	if listed, err := os.ReadFile(t.changingFile()); err == nil {
		t.tidyShelves(slices.DeleteFunc(strings.Fields(string(listed)), func(name string) bool { return !IsPackageName(name) }))
	}
}

// dropWorkingCopies deletes the copies of their packages that plugins ran from, for those that no profile has any more.
func (t *Turn) dropWorkingCopies(plugins []Plugin) {
	profiles, _ := os.ReadDir(filepath.Dir(t.Folder))
	for _, plugin := range plugins {
		isInUse := slices.ContainsFunc(profiles, func(profile os.DirEntry) bool {
			return exists(host.ProfileIn(t.home, profile.Name()).PackageDir(plugin.Name))
		})
		if !isInUse && plugin.Port != nil && plugin.Port.Name == dialect.Slug(plugin.Port.Name) {
			_ = os.RemoveAll(filepath.Join(t.home, "plugin-files", plugin.Port.Name)) // At worst it takes up space.
		}
	}
}

func (t *Turn) explain(cause error, outcome string) error {
	if cause == nil || diag.InstallRestore.Matches(diag.From(cause)[0]) {
		return cause
	}
	return diag.Environmentf(diag.InstallFailed, "%s the profile %s: %v", outcome, t.Name, cause).
		WithHint("the profile is as it was; check the free disk space, and look for the cause in %s", t.Folder)
}
