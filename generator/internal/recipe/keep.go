package recipe

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/otiai10/copy"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/pipeline"
	"dshgen/generator/internal/privacy"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// Recorder is a spec's folder that notes which of its files a build opens.
type Recorder struct {
	fs.FS
	specName string
	opened   sync.Map
}

// Record returns a copy of a spec to build from. specName is its file's name, or "" for a built-in port.
func Record(port *spec.Spec, specName string) (*spec.Spec, *Recorder) {
	recorded, recorder := *port, &Recorder{FS: port.Folder.FS, specName: specName}
	recorded.Folder.FS = recorder
	return &recorded, recorder
}

// Open implements fs.FS.
func (r *Recorder) Open(name string) (fs.File, error) {
	file, err := r.FS.Open(name)
	if err == nil {
		r.opened.Store(name, true)
	}
	return file, err
}

// ErrIncomplete means that the package cannot be built again without private files, which are never kept.
var ErrIncomplete = errors.New("the build depends on private files or credentials")

// Keep writes the recipe of a package into a new folder. After an error the folder does not exist.
func (r *Recorder) Keep(ctx context.Context, dir string, built *pipeline.Package) error {
	err := r.keep(ctx, &writer{dir: dir, built: built})
	if errors.Is(err, ErrIncomplete) {
		return r.keep(ctx, &writer{dir: dir, built: built, withSettings: true})
	}
	return err
}

func (r *Recorder) keep(ctx context.Context, w *writer) error {
	w.isExact = len(w.built.Withheld) == 0
	err := w.write(r)
	if err == nil && !w.isExact {
		err = prove(ctx, w.dir, w.built)
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(w.dir))
	}
	return nil
}

type writer struct {
	dir   string
	built *pipeline.Package
	// withSettings also keeps the withheld files that may declare hooks and servers.
	withSettings bool
	count        int
	// isExact stays true while the recipe has every file of the source as it was.
	isExact bool
}

func (w *writer) write(recorder *Recorder) (err error) {
	if err := os.MkdirAll(filepath.Join(w.dir, sourceFolder), 0o700); err != nil {
		return err
	}
	src := w.built.Source
	kept := index{Format: format, Spec: recorder.specName, Dir: src.Dir, Local: src.Local, Origin: src.Origin}
	if kept.Plugin, err = w.writeTree(w.withoutPrivate(src.Plugin)); err != nil {
		return err
	}
	if kept.Outer, err = w.writeTree(src.Outer); err != nil {
		return err
	}
	for _, file := range kept.Plugin.Files {
		if src.Ignored[file.Path] {
			kept.Ignored = append(kept.Ignored, file.Path)
		}
	}
	if recorder.specName != "" {
		if err := w.writeSpec(recorder); err != nil {
			return err
		}
	}
	data, err := json.Marshal(kept)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(w.dir, indexFile), data, 0o600)
}

func (w *writer) writeTree(from *source.Tree) (tree, error) {
	kept := tree{Label: from.Label, BadLinks: from.BadLinks}
	for _, file := range from.Files {
		file, err := w.masked(file, from.Name(file.Path))
		if err != nil {
			return kept, err
		}
		entry := keptFile{Path: file.Path, Executable: file.Executable, Size: file.Size, Link: file.Link}
		if file.Size > 0 {
			w.count++
			entry.Number = w.count
			if err := writeFile(contentPath(w.dir, entry.Number), file); err != nil {
				return kept, err
			}
		}
		kept.Files = append(kept.Files, entry)
	}
	return kept, nil
}

// writeSpec keeps the spec and those files of its folder that the build used. The folder may be a whole project.
func (w *writer) writeSpec(recorder *Recorder) error {
	port, folder := w.built.Spec, filepath.Join(w.dir, specFolder)
	files, err := ownFiles(port, recorder)
	if err != nil {
		return err
	}
	for _, file := range files {
		if file, err = w.masked(file, port.Folder.Name(file.Path)); err != nil {
			return err
		}
		to := filepath.Join(folder, filepath.FromSlash(file.Path))
		if err := errors.Join(os.MkdirAll(filepath.Dir(to), 0o700), writeFile(to, file)); err != nil {
			return err
		}
	}
	// The bundler reads a client half's packages straight from the disk.
	modules := filepath.Join(port.Folder.Dir, "node_modules")
	if modules, err := filepath.EvalSymlinks(modules); err == nil && port.Client != nil {
		return copy.Copy(modules, filepath.Join(folder, "node_modules"))
	}
	return nil
}

func ownFiles(port *spec.Spec, recorder *Recorder) ([]fileset.File, error) {
	var files []fileset.File
	recorder.opened.Store(recorder.specName, true)
	for name := range recorder.opened.Range {
		disk := filepath.Join(port.Folder.Dir, filepath.FromSlash(name.(string)))
		if info, err := os.Stat(disk); err == nil && info.Mode().IsRegular() {
			files = append(files, fileset.File{Path: name.(string), Size: info.Size(), Disk: disk, Executable: info.Mode()&0o111 != 0})
		}
	}
	for _, entry := range port.Payload.Add {
		added, err := source.Beside(port.Folder, entry.Value)
		if err != nil {
			return nil, err
		}
		files = append(files, slices.DeleteFunc(added.Files, func(file fileset.File) bool {
			return file.Path != path.Clean(entry.Value) && privacy.IsCredential(file)
		})...)
	}
	return files, nil
}

func writeFile(to string, file fileset.File) error {
	content, err := file.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	mode := fs.FileMode(0o600)
	if file.Executable {
		mode = 0o700
	}
	out, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, content)
	return errors.Join(err, out.Close())
}

// prove builds the package from its recipe. Only the files that describe the source, and not the plugin, may differ.
func prove(ctx context.Context, dir string, built *pipeline.Package) error {
	kept, err := Open(dir)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrIncomplete, err)
	}
	if kept.Spec == nil {
		kept.Spec = built.Spec
	}
	again, _ := pipeline.Plan(ctx, pipeline.Request{Spec: kept.Spec, Source: kept.Source, Target: built.Target})
	if again == nil || !slices.EqualFunc(built.Files, again.Files, isSameFile) {
		return errors.Join(ErrIncomplete, ctx.Err())
	}
	return nil
}

func isSameFile(a, b fileset.File) bool {
	isReport := !strings.Contains(a.Path, "/") && (path.Ext(a.Path) == ".md" || a.Path == "PROVENANCE.json")
	if a.Path != b.Path || isReport {
		return a.Path == b.Path
	}
	if a.Size != b.Size || a.Size > limit.DocumentBytes {
		return a.Size == b.Size
	}
	one, oneErr := a.Read()
	other, otherErr := b.Read()
	return oneErr == nil && otherErr == nil && bytes.Equal(one, other)
}
