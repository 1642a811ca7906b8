// Package recipe keeps what a build read, so that the port can be built for another DSH release after its spec and its
// source are gone.
package recipe

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// format is the version of a recipe's folder that this release writes, and the last that it reads.
const format = 1

// A recipe's folder holds its index, the spec with its own files, and the source's files. Those are named by number, as
// not every name in a source can exist on every disk.
const (
	indexFile    = "recipe.json"
	specFolder   = "spec"
	sourceFolder = "source"
)

type index struct {
	Format int `json:"format"`
	// Spec is the spec's file name. It is empty for a built-in port, whose spec comes with gen.
	Spec    string        `json:"spec,omitempty"`
	Dir     string        `json:"dir,omitempty"`
	Local   string        `json:"local,omitempty"`
	Origin  source.Origin `json:"origin"`
	Plugin  tree          `json:"plugin"`
	Outer   tree          `json:"outer"`
	Ignored []string      `json:"ignored,omitempty"`
}

type tree struct {
	Label    string           `json:"label"`
	Files    []keptFile       `json:"files"`
	BadLinks []source.BadLink `json:"badLinks,omitempty"`
}

type keptFile struct {
	Path       string `json:"path"`
	Executable bool   `json:"executable,omitempty"`
	Size       int64  `json:"size"`
	Link       string `json:"link,omitempty"`
	// Number names the file that holds the content. It is 0 where only the name is kept.
	Number int `json:"number,omitempty"`
}

// Recipe is a kept build's input.
type Recipe struct {
	// Spec is nil for a built-in port.
	Spec *spec.Spec
	// SpecName is the spec's file name in its folder.
	SpecName string
	Source   *source.Source
}

// Open reads the recipe in a folder.
func Open(dir string) (*Recipe, error) {
	data, err := os.ReadFile(filepath.Join(dir, indexFile))
	if err != nil {
		return nil, err
	}
	var kept index
	if err := json.Unmarshal(data, &kept); err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Join(dir, indexFile), err)
	}
	if kept.Format != format {
		return nil, fmt.Errorf("%s has the format %d, and this gen reads only %d", filepath.Join(dir, indexFile), kept.Format, format)
	}
	opened := &Recipe{SpecName: kept.Spec, Source: &source.Source{Dir: kept.Dir, Local: kept.Local, Origin: kept.Origin, Ignored: map[string]bool{}}}
	for _, name := range kept.Ignored {
		opened.Source.Ignored[name] = true
	}
	if opened.Source.Plugin, err = kept.Plugin.open(dir); err != nil {
		return nil, err
	}
	if opened.Source.Outer, err = kept.Outer.open(dir); err != nil {
		return nil, err
	}
	if kept.Spec == "" {
		return opened, nil
	}
	folder := filepath.Join(dir, specFolder)
	read, problems := spec.Read(spec.Folder{FS: os.DirFS(folder), Dir: folder, Label: filepath.ToSlash(folder)}, kept.Spec)
	if opened.Spec = read; read == nil {
		return nil, problems
	}
	return opened, nil
}

func contentPath(dir string, number int) string {
	return filepath.Join(dir, sourceFolder, strconv.Itoa(number))
}

func (t tree) open(dir string) (*source.Tree, error) {
	opened := &source.Tree{Label: t.Label, BadLinks: t.BadLinks}
	for _, kept := range t.Files {
		file := fileset.File{Path: kept.Path, Executable: kept.Executable, Size: kept.Size, Link: kept.Link}
		if kept.Number > 0 {
			file.Disk = contentPath(dir, kept.Number)
			if info, err := os.Stat(file.Disk); err != nil || info.Size() != kept.Size {
				return nil, fmt.Errorf("the kept copy of %s is missing or has changed", kept.Path)
			}
		}
		opened.Files = append(opened.Files, file)
	}
	return opened, nil
}
