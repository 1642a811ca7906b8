package pack

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"syscall"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
)

// writeFolder creates root and fills it. Modes are the tarball's, whatever the umask.
func writeFolder(ctx context.Context, root string, files []fileset.File) error {
	folders := folderMaker{root: root, made: map[string]bool{}}
	for _, file := range files {
		if err := ctx.Err(); err != nil {
			return err
		}
		// A name such as C:x or NUL stays inside the folder everywhere but on Windows.
		local, err := filepath.Localize(file.Path)
		if err != nil {
			return diag.Errorf(diag.PackPath, diag.Pos{}, "this system cannot hold the path %q", file.Path).WithHint(excludeHint)
		}
		if err := folders.ensure(path.Dir(file.Path)); err != nil {
			return err
		}
		if err := writeFile(filepath.Join(root, local), file); err != nil {
			return err
		}
	}
	return nil
}

type folderMaker struct {
	root string
	made map[string]bool
}

func (m folderMaker) ensure(dir string) error {
	if m.made[dir] {
		return nil
	}
	if dir != "." {
		if err := m.ensure(path.Dir(dir)); err != nil {
			return err
		}
	}
	m.made[dir] = true
	disk := filepath.Join(m.root, dir)
	// Where case is ignored, the folder may exist under another spelling; Check has warned of that.
	if err := os.Mkdir(disk, 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return os.Chmod(disk, 0o755)
}

func writeFile(name string, file fileset.File) (err error) {
	content, err := file.Open()
	if err != nil {
		return unreadable(file, err)
	}
	defer content.Close()
	// O_NONBLOCK saves system calls, as in fileset.File.Open.
	out, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|syscall.O_NONBLOCK, fileMode(file))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.Close()) }()
	_, err = io.Copy(out, content)
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == file.Disk {
		return unreadable(file, err)
	}
	return errors.Join(err, out.Chmod(fileMode(file)))
}

func unreadable(file fileset.File, err error) error {
	return diag.Errorf(diag.SourceUnreadable, diag.Pos{File: file.Disk}, "%v", err).WithHint("make the file readable, or exclude it")
}
