package pack

import (
	"archive/tar"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"time"

	"github.com/klauspost/pgzip"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/output"
)

const (
	// The block size and the level decide the compressed bytes; the number of blocks in flight does not.
	gzipBlockBytes = 256 << 10
	gzipLevel      = 5
	// mostBlocks bounds memory on a machine with many cores.
	mostBlocks = 16
	// modifiedUnix is the time that npm gives every file it packs: 1985-10-26 08:15 UTC.
	modifiedUnix = 499162500
)

func fileMode(file fileset.File) fs.FileMode {
	if file.Executable {
		return 0o755
	}
	return 0o644
}

// writeTarball creates the file name, and returns its SHA-256 and size.
func writeTarball(ctx context.Context, name string, files fileset.Set) (digest string, size int64, err error) {
	out, err := os.Create(name)
	if err != nil {
		return "", 0, err
	}
	defer func() { err = errors.Join(err, out.Close()) }()
	sum := sha256.New()
	if err := compress(ctx, io.MultiWriter(out, sum), files); err != nil {
		return "", 0, err
	}
	size, err = out.Seek(0, io.SeekCurrent)
	return hex.EncodeToString(sum.Sum(nil)), size, err
}

func compress(ctx context.Context, out io.Writer, files fileset.Set) error {
	zipper, err := pgzip.NewWriterLevel(out, gzipLevel)
	if err != nil {
		return err
	}
	zipper.Comment, zipper.ModTime = output.TarballComment, time.Unix(0, 0)
	if err := zipper.SetConcurrency(gzipBlockBytes, min(2*runtime.GOMAXPROCS(0), mostBlocks)); err != nil {
		return err
	}
	err = archive(ctx, zipper, files)
	if closeErr := zipper.Close(); err == nil {
		return closeErr
	}
	return err
}

func archive(ctx context.Context, out io.Writer, files fileset.Set) error {
	writer := tar.NewWriter(out)
	buffer := make([]byte, 64<<10)
	for _, file := range files {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := appendFile(writer, file, buffer); err != nil {
			return err
		}
	}
	return writer.Close()
}

func appendFile(writer *tar.Writer, file fileset.File, buffer []byte) error {
	content, err := file.Open()
	if err != nil {
		return unreadable(file, err)
	}
	defer content.Close()
	err = writer.WriteHeader(&tar.Header{
		Typeflag: tar.TypeReg, Name: "package/" + file.Path, Size: file.Size,
		Mode: int64(fileMode(file)), ModTime: time.Unix(modifiedUnix, 0),
	})
	if err != nil {
		return err
	}
	size, err := io.CopyBuffer(writer, io.LimitReader(content, file.Size+1), buffer)
	if errors.Is(err, tar.ErrWriteTooLong) || (err == nil && size != file.Size) {
		return diag.Errorf(diag.SourceChanged, diag.Pos{File: file.Disk}, "the file changed during the build").WithHint("build again")
	}
	return err
}
