package payload

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/parallel"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// provenance is the content of PROVENANCE.json. Installed packages are checked against it.
type provenance struct {
	Format     int           `json:"format"`
	Origin     source.Origin `json:"origin"`
	Exclusions exclusions    `json:"exclusions"`
	// Bytes is the size of all the files as shipped.
	Bytes int64    `json:"bytes"`
	Files []record `json:"files"`
}

// exclusions says what of the plugin is not shipped, and by which globs.
type exclusions struct {
	Include []string `json:"include"`
	Exclude []string `json:"exclude"`
	Files   []string `json:"files"`
}

// record describes one file as shipped. Its path is relative to the payload.
type record struct {
	Path   string `json:"path"`
	Size   int64  `json:"size"`
	Mode   string `json:"mode"`
	SHA256 string `json:"sha256"`
	// UpstreamSHA256 is the digest before adaptation, if that changed the file.
	UpstreamSHA256 string `json:"upstreamSha256,omitempty"`
	// AddedBy is "spec" or "gen" for a file that is not upstream's.
	AddedBy string `json:"addedBy,omitempty"`
}

func newProvenance(port *spec.Spec, src *source.Source, selected fileset.Set, records []record) provenance {
	result := provenance{Format: 1, Origin: src.Origin, Files: records, Exclusions: exclusions{
		Include: append([]string{}, port.Payload.Include...),
		Exclude: append([]string{}, port.Payload.Exclude...),
		Files:   []string{},
	}}
	slices.SortFunc(records, func(a, b record) int { return strings.Compare(a.Path, b.Path) })
	for _, file := range records {
		result.Bytes += file.Size
	}
	for _, file := range src.Plugin.Files {
		if !holds(selected, file) {
			result.Exclusions.Files = append(result.Exclusions.Files, file.Path)
		}
	}
	return result
}

// holds reports whether the set has this exact file, and not just another at the same path.
func holds(set fileset.Set, file fileset.File) bool {
	found, ok := set.Find(file.Path)
	return ok && found.Disk == file.Disk && bytes.Equal(found.Data, file.Data)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func (r *record) adapt(data []byte) {
	if sum := digest(data); sum != r.SHA256 {
		r.UpstreamSHA256, r.SHA256, r.Size = r.SHA256, sum, int64(len(data))
	}
}

func generated(file fileset.File) record {
	return record{Path: file.Path, Size: file.Size, Mode: "644", SHA256: digest(file.Data), AddedBy: "gen"}
}

// describe hashes the files on all cores. The records are in the files' order.
func describe(files fileset.Set, src *source.Source) ([]record, diag.List) {
	type outcome struct {
		record
		err error
	}
	buffers := sync.Pool{New: func() any { return new([64 << 10]byte) }}
	outcomes := parallel.Map(files, func(file fileset.File) outcome {
		buffer := buffers.Get().(*[64 << 10]byte)
		defer buffers.Put(buffer)
		described, err := describeFile(file, buffer[:])
		return outcome{described, err}
	})

	records := make([]record, len(files))
	var problems diag.List
	for i, file := range files {
		if records[i] = outcomes[i].record; !holds(src.Plugin.Files, file) {
			records[i].AddedBy = "spec"
		}
		if err := outcomes[i].err; err != nil {
			problems.Add(fileProblem(diag.Pos{File: src.Plugin.Name(file.Path)}, err))
		}
	}
	return records, problems
}

const lfsPointer = "version https://git-lfs.github.com/spec/v1\n"

var errLFSPointer = errors.New("this is a Git LFS pointer, not the file that it stands for")

func fileProblem(at diag.Pos, err error) diag.Diagnostic {
	if errors.Is(err, errLFSPointer) {
		return diag.Warnf(diag.PayloadLFSPointer, at, "%v", err).
			WithHint("add it to payload.exclude, or run `git lfs pull` in a checkout and pass that as --source")
	}
	return diag.Errorf(diag.SourceUnreadable, at, "%v", err).WithHint("make the file readable, or exclude it")
}

// describeFile returns a complete record even when the error is errLFSPointer.
func describeFile(file fileset.File, buffer []byte) (record, error) {
	content, err := file.Open()
	if err != nil {
		return record{}, err
	}
	defer content.Close()
	sum := sha256.New()
	// LimitReader also hides the file's WriteTo, which would allocate a buffer of its own.
	size, err := io.CopyBuffer(sum, io.LimitReader(content, file.Size), buffer)
	described := record{Path: file.Path, Size: size, Mode: "644", SHA256: hex.EncodeToString(sum.Sum(nil))}
	if file.Executable {
		described.Mode = "755"
	}
	if err == nil && size < 1024 && bytes.HasPrefix(buffer[:size], []byte(lfsPointer)) {
		err = errLFSPointer
	}
	return described, err
}
