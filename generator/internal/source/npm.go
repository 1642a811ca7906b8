package source

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

// npmRemote is one version of a package, in a registry: by default, the one that the user's npm is set to.
type npmRemote struct {
	pkg, integrity     string
	registry           string
	pkgAt, integrityAt diag.Pos
}

func newNPMRemote(port *spec.Spec) npmRemote {
	return npmRemote{
		pkg: port.Source.NPM, integrity: port.Source.Integrity, registry: port.Source.Registry,
		pkgAt: port.ValueAt("source", "npm"), integrityAt: port.ValueAt("source", "integrity"),
	}
}

func (n npmRemote) key() string {
	key := "npm\x00" + n.pkg + "\x00" + n.integrity
	if n.registry != "" {
		key += "\x00" + n.registry
	}
	return key
}

// registryFlags name the scope too, as the user's own registry for a scope would win over the general flag.
func (n npmRemote) registryFlags() []string {
	if n.registry == "" {
		return nil
	}
	flags := []string{"--registry=" + n.registry}
	if scope, _, isScoped := strings.Cut(n.pkg, "/"); isScoped {
		flags = append(flags, "--"+scope+":registry="+n.registry)
	}
	return flags
}

func (n npmRemote) label() string { return n.pkg }

func (n npmRemote) origin(fetched *snapshot) Origin {
	return Origin{Kind: "npm", NPM: n.pkg, Integrity: fetched.Integrity, Pinned: n.integrity != ""}
}

func (n npmRemote) fetch(ctx context.Context, into cacheEntry, _ func(string)) (*snapshot, error) {
	packed, err := n.pack(ctx, into.scratch())
	if err != nil {
		return nil, err
	}
	if n.integrity != "" && packed.integrity != n.integrity {
		return nil, diag.Errorf(diag.SourceIntegrity, n.integrityAt, "the registry's %s has the integrity %s", n.pkg, packed.integrity).
			WithHint("if you changed the version by hand, use `gen update --to` instead; otherwise do not trust this package")
	}
	fetched := &snapshot{Integrity: packed.integrity}
	err = n.unpack(packed.file, into, fetched)
	_, isDiagnostic := errors.AsType[diag.Diagnostic](err)
	if _, isDisk := errors.AsType[*fs.PathError](err); err == nil || isDiagnostic || isDisk {
		return fetched, err
	}
	return nil, diag.Errorf(diag.SourceArchive, n.pkgAt, "the tarball of %s is damaged: %v", n.pkg, err).WithHint("pin another version")
}

// download is a tarball that npm has saved.
type download struct{ file, version, integrity string }

// pack has npm save the package's tarball in dir. The integrity is computed here, not taken on trust.
func (n npmRemote) pack(ctx context.Context, dir string) (download, error) {
	stdout, err := program{
		name: "npm", dir: dir,
		args: slices.Concat([]string{
			"pack", "--json", "--ignore-scripts", "--no-dry-run", "--no-update-notifier", "--fetch-retries=0",
			"--loglevel=http", "--pack-destination=.", "--prefix=.",
		}, n.registryFlags(), []string{"--", n.pkg}),
		isAnswer: func(line string) bool { return strings.HasPrefix(line, "npm http ") },
	}.run(ctx)
	switch {
	case said(err, "code E404", "code ETARGET", "code ENOVERSIONS"):
		return download{}, diag.Errorf(diag.SourceMissing, n.pkgAt, "the registry has no package %s", n.pkg).
			WithHint("check the name and version; a private package needs `npm login`")
	case err != nil:
		return download{}, unreachable(n.pkg, err)
	}
	version, ok := packedVersion(stdout)
	entries, _ := os.ReadDir(dir)
	if !ok || len(entries) != 1 {
		return download{}, diag.Environmentf(diag.SourceFetch, "npm fetched %s, but did not report one tarball in a form that gen knows", n.pkg).
			WithHint("use npm 12 or earlier, or build from a copy on disk with --source DIR")
	}
	packed := download{file: filepath.Join(dir, entries[0].Name()), version: version}
	packed.integrity, err = integrityOf(packed.file)
	return packed, err
}

// packedVersion reads the output of npm pack --json: a list up to npm 11, and an object keyed by name since.
func packedVersion(report string) (version string, ok bool) {
	type tarball struct{ Version string }
	var list []tarball
	var byName map[string]tarball
	if json.Unmarshal([]byte(report), &list) != nil && json.Unmarshal([]byte(report), &byName) == nil {
		list = slices.Collect(maps.Values(byName))
	}
	if len(list) != 1 {
		return "", false
	}
	return list[0].Version, list[0].Version != ""
}

func integrityOf(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := sha512.New()
	_, err = io.Copy(sum, file)
	return "sha512-" + base64.StdEncoding.EncodeToString(sum.Sum(nil)), err
}

func (n npmRemote) unpack(tarball string, into cacheEntry, fetched *snapshot) error {
	file, err := os.Open(tarball)
	if err != nil {
		return err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	archive := tar.NewReader(unzipped)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		next, ok := archiveItem(header)
		if !ok {
			continue
		}
		if err := fetched.add(n.pkg, next); err != nil {
			return err
		}
		if next.Kind == kindFile {
			if fetched.Items[len(fetched.Items)-1].Blob, err = into.store(archive, next.Size, sha256IDLength); err != nil {
				return err
			}
		}
	}
}

// archiveItem drops the first folder of a path, whatever it is called, as npm does.
func archiveItem(header *tar.Header) (item, bool) {
	_, name, inFolder := strings.Cut(strings.TrimPrefix(header.Name, "./"), "/")
	name = path.Clean(name)
	switch {
	case !inFolder, header.Typeflag == tar.TypeDir:
		return item{}, false
	case header.Typeflag == tar.TypeReg:
		return item{Path: name, Kind: kindFile, Executable: header.Mode&0o111 != 0, Size: header.Size}, true
	case header.Typeflag == tar.TypeSymlink:
		return item{Path: name, Kind: kindLink, Target: header.Linkname}, true
	}
	return item{Path: name, Kind: kindSpecial}, true
}

// resolve downloads the package, because old registry entries state no sha512.
func (n npmRemote) resolve(ctx context.Context) (Pin, error) {
	name, version := SplitNPM(n.pkg)
	if version = cmp.Or(version, "latest"); !isPackage(name, version) {
		return Pin{}, diag.Errorf(diag.SourceInvalid, n.pkgAt, "%q is not an npm package", n.pkg).
			WithHint("give name, name@1.2.3, name@^1.2.0 or name@tag")
	}
	if err := checkDownloadURL(n.registry); n.registry != "" && err != nil {
		return Pin{}, diag.Errorf(diag.SourceInvalid, n.pkgAt, "the registry of %s cannot be used: %v", name, err).WithHint(downloadHint)
	}
	n.pkg = name + "@" + version
	dir, err := os.MkdirTemp("", "gen-npm-")
	if err != nil {
		return Pin{}, err
	}
	defer os.RemoveAll(dir)
	packed, err := n.pack(ctx, dir)
	if err != nil {
		return Pin{}, err
	}
	return Pin{NPM: name + "@" + packed.version, Integrity: packed.integrity}, nil
}
