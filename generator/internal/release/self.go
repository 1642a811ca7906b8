package release

import (
	"context"
	_ "embed"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/pack"
)

//go:embed launcher.ts
var launcherSource string

const launcherFile = "gen.js"

// Self says how to pack gen itself for npm: one package for each binary, and one that depends on them all,
// optionally, and starts the one that npm installed. None has an install script.
type Self struct {
	// Name is the launcher's. A platform's package adds "-<os>-<cpu>", in Node's words.
	Name, Version string
	// Repository is a URL, or empty. Trusted publishing requires it.
	Repository string
	// Licence is gen's own, and Licences are those of all the code in its binaries.
	Licence, Licences []byte
}

// SelfPackage is one of gen's own npm packages.
type SelfPackage struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	// Platform is "<os>-<cpu>", and empty for the launcher.
	Platform string `json:"platform,omitempty"`
	Asset
}

type selfManifest struct {
	Name                 string            `json:"name"`
	Version              string            `json:"version"`
	Description          string            `json:"description"`
	License              string            `json:"license"`
	Repository           map[string]string `json:"repository,omitempty"`
	Type                 string            `json:"type,omitempty"`
	Bin                  map[string]string `json:"bin,omitempty"`
	OptionalDependencies map[string]string `json:"optionalDependencies,omitempty"`
	OS                   []string          `json:"os,omitempty"`
	CPU                  []string          `json:"cpu,omitempty"`
	// PreferUnplugged keeps Yarn from leaving the binary in a zip file.
	PreferUnplugged bool `json:"preferUnplugged,omitempty"`
}

var (
	binaryName = regexp.MustCompile(`^gen-([a-z0-9]+)-([a-z0-9]+)(\.exe)?$`)
	npmName    = regexp.MustCompile(`^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$`)
	// inNodesWords translates the systems and processors that Node and Go name differently.
	inNodesWords = strings.NewReplacer("windows", "win32", "solaris", "sunos", "amd64", "x64", "386", "ia32", "ppc64le", "ppc64")
)

// check finds what would stop pack, before the slow steps of a release.
func (s Self) check(binaries []string) error {
	if !npmName.MatchString(s.Name) {
		return fmt.Errorf("%q is not an npm name; write it in lower case, as name or @scope/name", s.Name)
	}
	for _, binary := range binaries {
		if !binaryName.MatchString(binary) {
			return fmt.Errorf("the binary %q is not named gen-<os>-<arch>, so its platform is unknown", binary)
		}
	}
	return nil
}

// pack writes the tarballs beside the binaries. The launcher's comes last.
func (s Self) pack(ctx context.Context, out string, binaries []Asset) ([]SelfPackage, error) {
	var packages []SelfPackage
	launcher := s.manifest(s.Name, "Ports agent plugins to DeepSeek Harness (DSH).")
	launcher.Type, launcher.Bin, launcher.OptionalDependencies = "module", map[string]string{"gen": launcherFile}, map[string]string{}
	for _, binary := range binaries {
		packed, err := s.packBinary(ctx, out, binary)
		if err != nil {
			return nil, err
		}
		packages = append(packages, packed)
		launcher.OptionalDependencies[packed.Name] = packed.Version
	}
	code := api.Transform(launcherSource, api.TransformOptions{Loader: api.LoaderTS, Format: api.FormatESModule})
	if len(code.Errors) > 0 {
		return nil, fmt.Errorf("the launcher does not compile: %s", code.Errors[0].Text)
	}
	script := fileset.Bytes(launcherFile, code.Code)
	script.Executable = true
	packed, err := s.write(ctx, out, launcher, script)
	return append(packages, packed), err
}

func (s Self) packBinary(ctx context.Context, out string, binary Asset) (SelfPackage, error) {
	parts := binaryName.FindStringSubmatch(binary.File)
	system, cpu, ending := inNodesWords.Replace(parts[1]), inNodesWords.Replace(parts[2]), parts[3]
	platform := system + "-" + cpu
	written := s.manifest(s.Name+"-"+platform, fmt.Sprintf("The %s binary of %s, which ports agent plugins to DeepSeek Harness.", platform, s.Name))
	written.OS, written.CPU, written.PreferUnplugged = []string{system}, []string{cpu}, true
	program := fileset.File{Path: "bin/gen" + ending, Executable: true, Disk: filepath.Join(out, binary.File), Size: binary.Size}
	packed, err := s.write(ctx, out, written, program, fileset.Bytes(LicencesFile, s.Licences))
	packed.Platform = platform
	return packed, err
}

func (s Self) manifest(name, description string) selfManifest {
	written := selfManifest{Name: name, Version: s.Version, Description: description, License: "MIT"}
	if s.Repository != "" {
		written.Repository = map[string]string{"type": "git", "url": s.Repository}
	}
	return written
}

func (s Self) write(ctx context.Context, out string, written selfManifest, own ...fileset.File) (SelfPackage, error) {
	packageFile, err := fileset.JSON(manifest.PackageFile, written)
	if err != nil {
		return SelfPackage{}, err
	}
	readme := fileset.Text("README.md", fmt.Sprintf("# %s\n\n%s\n\nThe package `%s` gives the command `gen`. Start with `gen --help`.\n",
		written.Name, written.Description, s.Name))
	name := manifest.TarballName(written.Name, written.Version)
	files := fileset.Sorted(append(own, packageFile, readme, fileset.Bytes("LICENSE", s.Licence)))
	tarball, problems := pack.Write(ctx, pack.Request{Out: out, Tarball: name, Files: files})
	if problems.Failed() {
		return SelfPackage{}, problems
	}
	return SelfPackage{Name: written.Name, Version: written.Version, Asset: Asset{File: name, SHA256: tarball.SHA256, Size: tarball.Size}}, nil
}
