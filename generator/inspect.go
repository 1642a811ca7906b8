package generator

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/manifest"
)

// Inspection is what the manifest of a finished plugin says.
type Inspection struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	// Tuple is the range of DSH versions that the plugin's manifest asks for, if it has one.
	Tuple string `json:"tuple,omitempty"`
	// Admission is nil when no DSH release was named and the tuple implies none.
	Admission *Admission `json:"admission,omitempty"`
}

// Admission says whether a DSH release takes a plugin. DSH and npm differ about prereleases.
type Admission struct {
	DSH string `json:"dsh"`
	// Gate is what that release reads to decide: "none", "peers" or "engines".
	Gate string `json:"gate"`
	// GateAdmits is DSH's own decision.
	GateAdmits bool `json:"gateAdmits"`
	// NPMAdmits is whether the release satisfies the plugin's peers by npm's rule.
	NPMAdmits bool `json:"npmAdmits"`
}

// IsPlugin reports whether path names a finished plugin and not a port:
// a tarball, or a folder with a package.json and no spec.
// A port's name means the port, even beside such a folder; "./name" means the folder.
func IsPlugin(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return strings.HasSuffix(path, ".tgz") || strings.HasSuffix(path, ".tar.gz")
	}
	_, err := os.Stat(filepath.Join(path, manifest.PackageFile))
	return err == nil && specFile(path) == "" && !slices.Contains(Names(), path)
}

// Inspect checks the manifest of any DSH plugin, in a folder or a tarball, and runs none of its code.
// An empty dshVersion means the release at which the plugin's tuple starts.
// The inspection is nil when there is no manifest to read.
func Inspect(path, dshVersion string) (*Inspection, Diagnostics) {
	report, problems := manifest.Check(path, dshVersion)
	if report == nil {
		return nil, problems
	}
	return &Inspection{
		Name:      report.Name,
		Version:   report.Version,
		Tuple:     report.Tuple,
		Admission: (*Admission)(report.Verdict),
	}, problems
}
