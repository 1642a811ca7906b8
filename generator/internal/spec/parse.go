package spec

import (
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/charset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/limit"
)

// Format is the value of the spec key that this release reads.
const Format = 1

// maxName keeps tool names such as <port>_env_setup within the 64 characters that model APIs take.
const maxName = 48

var (
	packageName = regexp.MustCompile(`^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$`)
	portName    = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	separators  = regexp.MustCompile(`[^a-z0-9]+`)
)

// Read loads the spec called name in folder. It returns nil if the spec has errors.
func Read(folder Folder, name string) (*Spec, diag.List) {
	data, err := folder.read(name, limit.SpecBytes)
	if err != nil {
		return nil, diag.List{diag.Errorf(diag.SpecUnreadable, diag.Pos{File: folder.Name(name)}, "%v", err).
			WithHint("check the path, or write a spec with gen init")}
	}
	return parse(folder, name, data)
}

// Parse is Read for a port.yaml that is already in memory.
func Parse(folder Folder, data []byte) (*Spec, diag.List) { return parse(folder, FileName, data) }

func parse(folder Folder, name string, data []byte) (*Spec, diag.List) {
	s := &Spec{Folder: folder}
	var problems diag.List
	if s.index, problems = decode(folder.Name(name), data, s); s.places == nil {
		return nil, problems
	}
	if s.Format > Format {
		// The other problems would only be about that format's new keys.
		return nil, diag.List{diag.Errorf(diag.SpecFormat, s.ValueAt("spec"), "this gen reads format %d, not %d", Format, s.Format).
			WithHint("upgrade gen, or write spec: %d", Format)}
	}
	if s.Name == "" {
		s.Name = ShortName(s.Package.Name)
	}
	for _, problem := range s.checkIdentity() {
		if !reported(problems, problem.Pos) {
			problems.Add(problem)
		}
	}
	if problems.Failed() {
		return nil, problems
	}
	return s, problems
}

func reported(problems diag.List, at diag.Pos) bool {
	for _, problem := range problems {
		if problem.Pos == at {
			return true
		}
	}
	return false
}

// ShortName is the port name that a package name implies.
func ShortName(pkg string) string {
	name := strings.Trim(separators.ReplaceAllString(strings.ToLower(path.Base(pkg)), "-"), "-")
	name = strings.TrimPrefix(name, "dsh-")
	return strings.TrimRight(name[:min(len(name), maxName)], "-")
}

func (s *Spec) given(path ...any) bool {
	_, ok := s.places[indexKey(path)]
	return ok
}

func (s *Spec) checkIdentity() (problems diag.List) {
	if s.given("spec") && s.Format != Format {
		problems.Add(diag.Errorf(diag.SpecFormat, s.ValueAt("spec"), "there is no format %d", s.Format).WithHint("write spec: %d", Format))
	}
	if name := s.Package.Name; s.given("package", "name") && (!packageName.MatchString(name) || len(name) > 214) {
		problems.Add(diag.Errorf(diag.SpecValue, s.ValueAt("package", "name"), "%q is not an npm package name", name).
			WithHint("use lower-case letters, digits and hyphens, as in dsh-kit or \"@acme/kit\""))
	}
	if s.given("name") && (!portName.MatchString(s.Name) || len(s.Name) > maxName) {
		problems.Add(diag.Errorf(diag.SpecValue, s.ValueAt("name"), "%q is not a port name", s.Name).
			WithHint("use up to %d lower-case letters, digits and single hyphens", maxName))
	}
	if version, err := semver.StrictNewVersion(s.Package.Version); err != nil || version.Metadata() != "" {
		problems.Add(diag.Errorf(diag.SpecValue, s.ValueAt("package", "version"), "%q is not a version that npm takes", s.Package.Version).
			WithHint("write three numbers, as in 1.10.0 or 1.0.0-beta.1"))
	}
	return problems
}

// Name is what diagnostics call a file in the folder.
func (f Folder) Name(file string) string { return path.Join(f.Label, file) }

// Text returns a text file beside the spec. Its errors are diagnostics; at is where the spec names the file.
func (f Folder) Text(name string, at diag.Pos) (string, error) {
	data, err := f.Bytes(name, limit.DocumentBytes, at)
	if err != nil {
		return "", err
	}
	return charset.Decode(f.Name(name), data)
}

// Bytes returns a file beside the spec, of at most the given size. Its errors are diagnostics placed at at.
func (f Folder) Bytes(name string, most int, at diag.Pos) ([]byte, error) {
	data, err := f.read(name, most)
	if err != nil {
		return nil, diag.Errorf(diag.SpecFile, at, "cannot read %s: %v", f.Name(name), err).
			WithHint("name a file in the spec's folder")
	}
	if len(data) > most {
		return nil, diag.Errorf(diag.LimitDocument, at, "%s is over the limit of %d bytes", f.Name(name), most).WithHint("make it smaller")
	}
	return data, nil
}

// read returns up to one byte more than most, so that callers can tell a file that is too large.
func (f Folder) read(name string, most int) ([]byte, error) {
	file, err := f.FS.Open(name)
	if problem, ok := err.(*fs.PathError); ok { //nolint:errorlint // Only the outer path is dropped, as the caller's message names it.
		return nil, problem.Err
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(most)+1))
}
