package verify

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"dshgen/generator/internal/feature/config"
	"dshgen/generator/internal/host"
)

// UserSettings are the files in which a user's own profile configures its plugins. They need not exist.
type UserSettings struct {
	// Patches are the patch files, in the order in which DSH applies them.
	Patches []string
	// Saved is settings.yaml, where releases up to 0.1.5 keep what the user saved in the app.
	Saved string
}

func (t *trial) hasUserSettings() bool { return t.Settings != nil }

// userSettings boots the plugin once more, with what the user has set for it and nothing else of theirs.
// A build that no longer takes one of those values would stop their DSH, or drop the value.
func (t *trial) userSettings(ctx context.Context, check *Check) error {
	patch, err := t.patchedRows(ctx)
	if err != nil {
		return fmt.Errorf("your patch files cannot be applied: %w", err)
	}
	saved, err := t.copySavedSection()
	if err != nil {
		return fmt.Errorf("%s cannot be read: %w", t.Settings.Saved, err)
	}
	var places []string
	if patch != "" {
		places = existing(t.Settings.Patches)
	}
	if saved {
		places = append(places, t.Settings.Saved)
	}
	if len(places) == 0 {
		check.pass("your profile sets nothing for it")
		return nil
	}
	check.pass("it starts with the settings that you have")
	faults, err := t.faultsWith(ctx, patch)
	if err != nil {
		faults = []string{err.Error()}
	}
	for _, fault := range faults {
		check.fail("%s", fault)
	}
	if len(faults) > 0 {
		check.fail("this build does not take a setting of yours: change it in %s, or keep the earlier build", strings.Join(places, " or "))
	}
	return nil
}

// faultsWith returns what the plugin reports under a patch, and did not report with its defaults.
func (t *trial) faultsWith(ctx context.Context, patch string) ([]string, error) {
	withDefaults := noiseOf(t.home, t.dsh)
	dsh, err := t.home.Start(ctx, host.Options{Approve: allow, Patch: patch})
	if err != nil {
		return nil, err
	}
	defer dsh.Stop()
	if err := t.inactiveRows(ctx, dsh); err != nil {
		return nil, err
	}
	// The user's settings may turn on a server or a hook, and what those print is no fault of a setting.
	return slices.DeleteFunc(without(noiseOf(t.home, dsh), withDefaults), func(line string) bool {
		return t.harmless(line) || !strings.Contains(line, t.report.Package)
	}), nil
}

// patchedRows returns, as a patch, the plugin's rows that the user's patch files change.
// DSH composes them, so the files mean here what they mean there. None of their code is run.
func (t *trial) patchedRows(ctx context.Context) (string, error) {
	patches := existing(t.Settings.Patches)
	if len(patches) == 0 {
		return "", nil
	}
	plain, err := t.ownRows(ctx)
	if err != nil {
		return "", err
	}
	patched, err := t.ownRows(ctx, patches...)
	return strings.Join(without(patched, plain), "\n"), err
}

// ownRows returns each of the plugin's rows as a YAML list of one entry. The syntax tree keeps DSH's !!js tags.
func (t *trial) ownRows(ctx context.Context, patches ...string) ([]string, error) {
	file, err := shared(t.rig, fmt.Sprint("rows", patches), func() (*ast.File, error) {
		composed, err := t.home.ComposeWith(ctx, patches...)
		if err != nil {
			return nil, err
		}
		return parser.ParseBytes([]byte(composed.Stdout), 0)
	})
	if err != nil {
		return nil, err
	}
	list, isList := file.Docs[0].Body.(*ast.SequenceNode)
	if !isList {
		return nil, errors.New("DSH printed no list of rows")
	}
	var rows []string
	for _, entry := range list.Values {
		var row struct{ ID string }
		if yaml.NodeToValue(entry, &row) == nil && slices.ContainsFunc(t.added, func(added loaderRow) bool { return added.ID == row.ID }) {
			rows = append(rows, "-\n"+entry.String())
		}
	}
	return rows, nil
}

// copySavedSection puts the plugin's section of the user's settings.yaml in the throwaway home, and reports whether there is one.
// A release that saves settings in the patch only imports that file once, and names what it cannot take.
func (t *trial) copySavedSection() (bool, error) {
	if slices.Contains(t.line.HostServices, "configEditor") {
		return false, nil
	}
	data, err := os.ReadFile(t.Settings.Saved)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	var sections map[string]any
	if err := errors.Join(err, yaml.Unmarshal(data, &sections)); err != nil {
		return false, err
	}
	name := config.SettingsNamespace(t.report.Package)
	if sections[name] == nil {
		return false, nil
	}
	if data, err = yaml.Marshal(map[string]any{name: sections[name]}); err != nil {
		return false, err
	}
	return true, os.WriteFile(filepath.Join(t.home.Dir, filepath.Base(t.Settings.Saved)), data, 0o600)
}

func existing(files []string) []string {
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		_, err := os.Stat(file)
		return errors.Is(err, fs.ErrNotExist)
	})
}
