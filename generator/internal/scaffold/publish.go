package scaffold

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/otiai10/copy"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/editor"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/spec"
)

const schemaLine = "# yaml-language-server: $schema=" + editor.SchemaFile

// publish writes a new port into dir: the files of template, if there is one, the editor's files and
// the spec. All are staged first, and none is moved in if one would replace a file.
func publish(dir string, template fs.FS, port *spec.Spec, specText string) error {
	support, err := editor.Plan(port)
	if err != nil {
		return err
	}
	if err := checkFree(dir, spec.FileName); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(dir, ".gen-init-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)

	if err := stageTemplate(stage, template); err != nil {
		return err
	}
	// An editor file whose path is already taken is left out.
	files := slices.DeleteFunc(support.Files, func(file fileset.File) bool {
		return exists(filepath.Join(dir, file.Path)) || exists(filepath.Join(stage, file.Path))
	})
	if err := stageFiles(stage, append(files, fileset.Text(spec.FileName, specText))); err != nil {
		return err
	}
	return moveIn(stage, dir)
}

func stageTemplate(stage string, template fs.FS) error {
	if template == nil {
		return nil
	}
	// Embedded files are read-only. A port's tests need the repository that it was built from.
	return copy.Copy(".", stage, copy.Options{FS: template, PermissionControl: copy.AddPermission(0o200), Skip: isTestFile})
}

func stageFiles(stage string, files []fileset.File) error {
	for _, file := range files {
		name := filepath.Join(stage, file.Path)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, file.Data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func isTestFile(info os.FileInfo, _, _ string) (bool, error) {
	return info.Name() == "testdata" || strings.Contains(info.Name(), ".test."), nil
}

// moveIn moves the spec last, so that a folder with a spec is a whole port.
func moveIn(stage, dir string) error {
	var names []string
	err := fs.WalkDir(os.DirFS(stage), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		names = append(names, name)
		return checkFree(dir, name)
	})
	if err != nil {
		return err
	}
	names = append(slices.DeleteFunc(names, func(name string) bool { return name == spec.FileName }), spec.FileName)
	for _, name := range names {
		from, to := filepath.Join(stage, name), filepath.Join(dir, name)
		if err := errors.Join(restoreMode(from), os.MkdirAll(filepath.Dir(to), 0o755)); err != nil {
			return err
		}
		if err := os.Rename(from, to); err != nil {
			return err
		}
	}
	return nil
}

// restoreMode makes a script executable again, as embedding keeps no modes.
func restoreMode(name string) error {
	data, err := os.ReadFile(name)
	if err != nil || !bytes.HasPrefix(data, []byte("#!")) {
		return err
	}
	return os.Chmod(name, 0o755)
}

func checkFree(dir, name string) error {
	file := filepath.Join(dir, name)
	_, err := os.Lstat(file)
	switch {
	case err == nil:
		return diag.Errorf(diag.InitExists, diag.Pos{File: filepath.ToSlash(file)}, "this file exists, and gen init overwrites nothing").
			WithHint("choose another folder with --dir")
	case errors.Is(err, syscall.ENOTDIR):
		return diag.Errorf(diag.InitExists, diag.Pos{File: filepath.ToSlash(file)}, "a file is in the place of one of its folders").
			WithHint("choose another folder with --dir")
	}
	return nil
}
