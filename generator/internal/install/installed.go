package install

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/goccy/go-yaml"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/verify"
)

// Port is what a generated package says of itself.
type Port struct {
	promise.Package
	// DSH is the release that it was built for.
	DSH string
	// Descriptions are those of its skills, by name.
	Descriptions map[string]string
}

// ReadPort decodes a package's port.json. It returns nil for a file of that name that gen did not write.
func ReadPort(data []byte) *Port {
	var written struct {
		DSH   string
		Parts []struct{ Data json.RawMessage }
	}
	port := &Port{Descriptions: map[string]string{}}
	if json.Unmarshal(data, &written) != nil || json.Unmarshal(data, &port.Package) != nil || port.Promises == nil || port.Name == "" {
		return nil
	}
	port.DSH = written.DSH
	for _, part := range written.Parts {
		var listed struct {
			Skills []struct{ Name, Description string }
		}
		_ = json.Unmarshal(part.Data, &listed) // Most parts have data of another shape.
		for _, skill := range listed.Skills {
			port.Descriptions[skill.Name] = skill.Description
		}
	}
	return port
}

// Plugin is a package in a profile.
type Plugin struct {
	Name, Version string
	Dir           string
	// Off reports that the user has turned it off.
	Off bool
	// Port is nil for a hand-written plugin.
	Port *Port
	// Tarball and Recipe are what gen kept when it installed the plugin. Each is empty if there is none.
	Tarball, Recipe string
	Record          Record
}

var packageName = regexp.MustCompile(`^(?:@\w[\w.-]*/)?\w[\w.-]*$`)

// IsPackageName reports whether npm would take a name, which is then safe in a path too.
func IsPackageName(name string) bool { return packageName.MatchString(name) }

// Installed lists the profile's plugins in the order in which DSH loads them, and then those that it does not load.
func (t *Target) Installed() ([]Plugin, error) {
	listed, err := t.Plugins()
	if err != nil {
		return nil, diag.Environmentf(diag.InstallFailed, "%s cannot be read: %v", filepath.Join(t.Folder, manifestFile), err).
			WithHint("repair that file; DSH cannot start the profile without it")
	}
	disabled := t.disabledRows()
	var plugins []Plugin
	for _, name := range slices.Concat(listed.Mounted, slices.Sorted(maps.Keys(listed.Installed))) {
		if listed.Installed[name] == "" || !IsPackageName(name) || slices.ContainsFunc(plugins, func(p Plugin) bool { return p.Name == name }) {
			continue
		}
		plugin, isBundle := t.read(name, listed.Installed[name])
		if isMounted := slices.Contains(listed.Mounted, name); isMounted || isBundle {
			plugin.Off = !isMounted || disabled[name]
			plugins = append(plugins, plugin)
		}
	}
	return plugins, nil
}

// read describes a package as far as its files allow, so that a damaged one can still be rebuilt or removed.
func (t *Target) read(name, specifier string) (plugin Plugin, isBundle bool) {
	plugin = Plugin{Name: name, Dir: t.PackageDir(name)}
	var declared struct {
		Version string
		DSH     struct{ Bundle any }
	}
	if data, err := os.ReadFile(filepath.Join(plugin.Dir, manifestFile)); err == nil && json.Unmarshal(data, &declared) == nil {
		plugin.Version = declared.Version
	}
	if data, err := os.ReadFile(filepath.Join(plugin.Dir, promise.File)); err == nil {
		plugin.Port = ReadPort(data)
	}
	shelf := t.shelf(name)
	if stem := shelf.stemOf(specifier); stem != "" {
		plugin.Record = shelf.record(stem)
		if exists(stem + tarballEnding) {
			plugin.Tarball = stem + tarballEnding
		}
		if exists(stem + recipeEnding) {
			plugin.Recipe = stem + recipeEnding
		}
	}
	return plugin, declared.DSH.Bundle != nil
}

// disabledRows returns the ids that the user's patch files turn off. A generated plugin's id is its name.
func (t *Target) disabledRows() map[string]bool {
	disabled := map[string]bool{}
	for _, patch := range t.Settings().Patches {
		var entries []struct {
			ID       string
			Disabled any
		}
		// DSH itself reports a patch that cannot be read.
		if data, err := os.ReadFile(patch); err == nil && yaml.Unmarshal(data, &entries) == nil {
			for _, entry := range entries {
				if entry.Disabled != nil {
					disabled[entry.ID] = entry.Disabled == true
				}
			}
		}
	}
	return disabled
}

// Fit is how well a plugin suits a DSH release.
type Fit string

const (
	// Current is for a plugin that was built for the release or, if it is hand-written, one whose range has the release.
	Current Fit = "current"
	// Outdated is for one that DSH loads, though it was made for another release.
	Outdated Fit = "outdated"
	// Refused is for one that DSH does not load.
	Refused Fit = "refused"
	// Damaged is for one whose files are missing.
	Damaged Fit = "damaged"
)

// FitFor judges the installed plugin against a release.
func (p Plugin) FitFor(release string) Fit {
	report, _ := manifest.Check(p.Dir, release)
	switch {
	case report == nil:
		return Damaged
	case report.Verdict == nil:
		return Outdated
	case !report.Verdict.GateAdmits:
		return Refused
	case p.Port != nil && p.Port.DSH == release, p.Port == nil && report.Verdict.NPMAdmits:
		return Current
	}
	return Outdated
}

// Footprint is what verify measured when gen installed the plugin. Without that, it is what a generated package lists,
// which leaves out the size of its tools. It is nil if nothing is known.
func (p Plugin) Footprint() *verify.Footprint {
	if p.Record.Footprint != nil || p.Port == nil {
		return p.Record.Footprint
	}
	promised := p.Port.Promises
	size := &verify.Footprint{Tools: len(promised.Tools), Sections: len(promised.Sections)}
	for _, section := range promised.Sections {
		size.Bytes += len(section.Text)
	}
	for _, skill := range promised.Skills {
		if skill.Model {
			size.Skills++
			size.Bytes += len(skill.Name) + len(p.Port.Descriptions[skill.Name])
		}
	}
	return size
}
