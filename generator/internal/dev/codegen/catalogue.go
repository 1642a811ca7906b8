package main

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
)

// area is one file of the catalogue.
type area struct {
	Title string           `yaml:"title"`
	Codes map[string]entry `yaml:"codes"`
}

type entry struct {
	Meaning string `yaml:"meaning"`
	Example string `yaml:"example"`
	Fix     string `yaml:"fix"`
	Waiver  string `yaml:"waiver"`
	// Traits name constants of diag.Trait, such as about-licence for AboutLicence.
	Traits []string `yaml:"traits"`
	// CLI gives cmd/gen a constant too, as it cannot import package diag.
	CLI bool `yaml:"cli"`
}

func (a area) names() []string { return slices.Sorted(maps.Keys(a.Codes)) }

var codeName = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)

// readCatalogue returns the areas in order of title.
func readCatalogue(dir fs.FS) ([]area, error) {
	files, err := fs.Glob(dir, "*.yaml")
	if err != nil {
		return nil, err
	}
	areas := make([]area, len(files))
	fileOf := map[string]string{}
	for i, file := range files {
		data, err := fs.ReadFile(dir, file)
		if err != nil {
			return nil, err
		}
		if err := yaml.UnmarshalWithOptions(data, &areas[i], yaml.Strict()); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		for _, name := range areas[i].names() {
			switch e := areas[i].Codes[name]; {
			case e.Meaning == "" || e.Example == "" || e.Fix == "":
				return nil, fmt.Errorf("%s: %s needs a meaning, an example and a fix", file, name)
			case !codeName.MatchString(name):
				return nil, fmt.Errorf("%s: %q is not lower-case words joined by hyphens", file, name)
			case fileOf[name] != "":
				return nil, fmt.Errorf("%s: %s is also in %s", file, name, fileOf[name])
			}
			fileOf[name] = file
		}
	}
	slices.SortFunc(areas, func(a, b area) int { return strings.Compare(a.Title, b.Title) })
	return areas, nil
}
