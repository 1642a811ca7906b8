package scaffold

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/output"
	"dshgen/generator/internal/setup"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

const (
	// copyFolder holds an imported port's source. A source host deletes the folder of a version that it no longer uses,
	// and its user may delete the source host.
	copyFolder   = "upstream"
	recordName   = ".gen-import.json"
	recordFormat = 1
)

// record is what the last import wrote, by which the next tells the user's edits.
type record struct {
	Format int `json:"format"`
	setup.Identity
	Spec string `json:"spec"`
	// Files has the SHA-256 of each file of the copy.
	Files map[string]string `json:"files"`
}

// readRecord returns nil for a record that is missing or cannot be read. The port then counts as the user's own.
func readRecord(dir string) *record {
	var found record
	if data, err := os.ReadFile(filepath.Join(dir, recordName)); err != nil || json.Unmarshal(data, &found) != nil || found.Format != recordFormat {
		return nil
	}
	return &found
}

// copyChange turns a port's copy into that of a new import, but for the files that the user has changed.
type copyChange struct {
	// tree is the copy as it will be.
	tree     *source.Tree
	write    fileset.Set
	remove   []string
	record   record
	edited   bool
	problems diag.List
}

func (f *portFolder) planCopy(item setup.Item) (*copyChange, error) {
	dir := filepath.Join(f.dir, copyFolder)
	change := &copyChange{tree: &source.Tree{Label: dir}, record: record{Format: recordFormat, Identity: item.Identity}}
	var present fileset.Set
	var base map[string]string
	if exists(dir) {
		tree, err := source.Dir(dir)
		if err != nil {
			return nil, err
		}
		if present = tree.Files; f.record != nil {
			base = f.record.Files
		}
	}
	now, err := digests(present)
	if err != nil {
		return nil, err
	}
	if change.record.Files, err = digests(item.Files); err != nil {
		return nil, err
	}
	names := slices.Concat(slices.Collect(maps.Keys(now)), slices.Collect(maps.Keys(change.record.Files)))
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		own, isPresent := present.Find(name)
		fresh, isWanted := item.Files.Find(name)
		// Without a spec the port starts afresh, so a file that is missing is written again.
		isEdited := now[name] != base[name] && now[name] != change.record.Files[name] && (isPresent || f.hasSpec)
		switch {
		case isEdited:
			change.keep(own, isPresent, name, change.record.Files[name] != base[name])
		case !isWanted:
			change.remove = append(change.remove, name)
		default:
			change.tree.Files = append(change.tree.Files, fresh)
			if now[name] != change.record.Files[name] || own.Executable != fresh.Executable {
				change.write = append(change.write, fresh)
			}
		}
	}
	return change, nil
}

func (c *copyChange) keep(own fileset.File, isPresent bool, name string, movedOn bool) {
	if c.edited = true; isPresent {
		c.tree.Files = append(c.tree.Files, own)
	}
	if movedOn && isPresent {
		c.problems.Add(diag.Warnf(diag.ImportEdited, diag.Pos{File: c.tree.Name(name)}, "your edit of this file is kept, though the original has changed too").
			WithHint("to take the original as it is now, delete the folder %s and run gen import again", c.tree.Label))
	}
}

func digests(files fileset.Set) (map[string]string, error) {
	sums := make(map[string]string, len(files))
	for _, file := range files {
		content, err := file.Open()
		if err != nil {
			return nil, err
		}
		sum := sha256.New()
		_, err = io.Copy(sum, content)
		if err := errors.Join(err, content.Close()); err != nil {
			return nil, err
		}
		sums[file.Path] = hex.EncodeToString(sum.Sum(nil))
	}
	return sums, nil
}

// save writes the copy, the spec and the record, in an order that the next import can finish from at any point.
func (f *portFolder) save(change *copyChange, d *draft, tried *spec.Spec, port *Imported) (err error) {
	if change.record.Spec, err = d.render(); err != nil {
		return err
	}
	// Without a record, the files of a first copy that was cut short would pass for the user's.
	if f.record == nil {
		if err := f.saveRecord(change.record); err != nil {
			return err
		}
	}
	if err := f.saveCopy(change); err != nil {
		return err
	}
	port.Status, port.Edited = "new", change.edited
	if !f.hasSpec {
		if err := f.saveRecord(change.record); err != nil {
			return err
		}
		f.hasSpec = true
		return publish(f.dir, nil, tried, change.record.Spec)
	}
	file := filepath.Join(f.dir, spec.FileName)
	saved, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	merged := mergeSpec(f.specFolder(), f.record.Spec, saved, change.record.Spec)
	change.problems.Add(merged.problems...)
	port.Status, port.Edited = "updated", change.edited || merged.edited
	if !bytes.Equal(merged.data, saved) {
		if err := replaceFile(file, fileset.Bytes(spec.FileName, merged.data)); err != nil {
			return err
		}
	} else if len(change.write)+len(change.remove) == 0 {
		port.Status = "unchanged"
	}
	return f.saveRecord(change.record)
}

func (f *portFolder) saveCopy(change *copyChange) error {
	root := filepath.Join(f.dir, copyFolder)
	for _, name := range change.remove {
		file := filepath.Join(root, name)
		if err := os.Remove(file); err != nil {
			return err
		}
		// Only an empty folder can be removed, which ends the climb.
		for dir := filepath.Dir(file); dir != root && os.Remove(dir) == nil; {
			dir = filepath.Dir(dir)
		}
	}
	for _, file := range change.write {
		// A script that is started through a link finds its neighbours by its real path.
		_, leadsInside := change.tree.Files.Find(path.Join(path.Dir(file.Path), file.Link))
		if name := filepath.Join(root, file.Path); file.Link != "" && leadsInside && os.MkdirAll(filepath.Dir(name), 0o755) == nil {
			if target, _ := os.Readlink(name); target == filepath.FromSlash(file.Link) || os.Symlink(filepath.FromSlash(file.Link), name) == nil {
				continue
			}
		}
		if err := replaceFile(filepath.Join(root, file.Path), file); err != nil {
			return err
		}
	}
	return nil
}

func (f *portFolder) saveRecord(next record) error {
	file, err := fileset.JSON(recordName, next)
	if err != nil {
		return err
	}
	f.record = &next
	if saved, _ := os.ReadFile(filepath.Join(f.dir, recordName)); bytes.Equal(saved, file.Data) {
		return nil
	}
	return replaceFile(filepath.Join(f.dir, recordName), file)
}

// replaceFile writes a file in one step. A copy that was cut short would pass for an edit of the user's.
func replaceFile(name string, file fileset.File) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	content, err := file.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	incoming, err := os.CreateTemp(filepath.Dir(name), output.StagingPrefix)
	if err != nil {
		return err
	}
	defer os.Remove(incoming.Name())
	mode := fs.FileMode(0o644)
	if file.Executable {
		mode = 0o755
	}
	_, err = io.Copy(incoming, content)
	if err := errors.Join(err, incoming.Chmod(mode), incoming.Close()); err != nil {
		return err
	}
	return os.Rename(incoming.Name(), name)
}
