package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/Masterminds/semver/v3"
	"github.com/goccy/go-yaml"
)

// line is a facts file. Importing dsh.Line would stop tablegen from regenerating tables that do not compile.
type line struct {
	Version         string              `yaml:"version"`
	Ran             bool                `yaml:"ran"`
	Gate            string              `yaml:"gate"`
	Changes         []change            `yaml:"changes"`
	Node            string              `yaml:"node"`
	Cordis          string              `yaml:"cordis"`
	Schemastery     string              `yaml:"schemastery"`
	DisplayMetadata bool                `yaml:"displayMetadata"`
	PatchList       bool                `yaml:"patchList"`
	LSPPackages     []string            `yaml:"lspPackages"`
	Models          []string            `yaml:"models"`
	DefaultModel    string              `yaml:"defaultModel"`
	Tools           []string            `yaml:"tools"`
	DefaultTools    []string            `yaml:"defaultTools"`
	WriteTools      []string            `yaml:"writeTools"`
	ToolArguments   map[string][]string `yaml:"toolArguments"`
	HostServices    []string            `yaml:"hostServices"`
	ClientServices  []string            `yaml:"clientServices"`
	ClientModules   []string            `yaml:"clientModules"`
	Slots           []string            `yaml:"slots"`
	Commands        []string            `yaml:"commands"`
	Rows            []string            `yaml:"rows"`
}

type change struct {
	From    string `yaml:"from"`
	Gate    string `yaml:"gate"`
	Node    string `yaml:"node"`
	Caution string `yaml:"caution"`
}

// readLines returns the lines in dir, oldest first.
func readLines(dir string) ([]line, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.yaml"))
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s holds no facts files", dir)
	}
	lines := make([]line, len(paths))
	for i, path := range paths {
		if lines[i], err = readLine(path); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	slices.SortFunc(lines, func(a, b line) int {
		return semver.MustParse(a.Version).Compare(semver.MustParse(b.Version))
	})
	return lines, nil
}

func readLine(path string) (line, error) {
	var facts line
	data, err := os.ReadFile(path)
	if err != nil {
		return facts, err
	}
	if err := yaml.UnmarshalWithOptions(data, &facts, yaml.Strict()); err != nil {
		return facts, err
	}
	if name := facts.Version + ".yaml"; filepath.Base(path) != name {
		return facts, fmt.Errorf("the file of this version must be called %s", name)
	}
	return facts, errors.Join(facts.checkVersions(), facts.checkTools(), facts.checkModels())
}

func (l line) checkVersions() error {
	previous, err := semver.StrictNewVersion(l.Version)
	if err != nil {
		return fmt.Errorf("version %q: %w", l.Version, err)
	}
	for _, change := range l.Changes {
		from, err := semver.StrictNewVersion(change.From)
		if err != nil {
			return fmt.Errorf("change from %q: %w", change.From, err)
		}
		if !from.GreaterThan(previous) {
			return fmt.Errorf("the change from %s must come after %s", from, previous)
		}
		previous = from
	}
	return nil
}

func (l line) checkTools() error {
	for _, tool := range slices.Concat(l.DefaultTools, l.WriteTools, slices.Sorted(maps.Keys(l.ToolArguments))) {
		if !slices.Contains(l.Tools, tool) {
			return fmt.Errorf("%s is named, but is not under tools", tool)
		}
	}
	return nil
}

func (l line) checkModels() error {
	if !slices.Contains(l.Models, l.DefaultModel) {
		return fmt.Errorf("the default model %q is not under models", l.DefaultModel)
	}
	return nil
}
