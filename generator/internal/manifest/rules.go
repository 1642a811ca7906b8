package manifest

import (
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
)

// checkName checks that DSH does not already use a package's name, which is also the id of its row.
func checkName(name string, target dsh.Target, at diag.Pos) diag.List {
	if dsh.IsHostPackage(name) {
		return diag.List{diag.Errorf(diag.ManifestHostName, at, "the name %s belongs to DSH's own packages", name).
			WithHint("use a scope of your own, or none")}
	}
	return checkRow(name, target, at)
}

func checkRow(id string, target dsh.Target, at diag.Pos) diag.List {
	if !slices.Contains(target.Line.Rows, id) {
		return nil
	}
	return diag.List{diag.Errorf(diag.ManifestRowTaken, at, "DSH %s has a row of its own with the id %q, and would not start with a second", target.Version, id).
		WithHint("use another name, such as %q", "dsh-"+id)}
}

func collectDependencies(list []Dependency) (map[string]string, diag.List) {
	var problems diag.List
	ranges := map[string]string{}
	for _, dependency := range list {
		if dependency.isSecondCopy() {
			problems.Add(dependency.secondCopy())
		}
		if other, seen := ranges[dependency.Name]; seen && other != dependency.Range {
			problems.Add(diag.Errorf(diag.ManifestDependencyConflict, dependency.At, "%s is needed both as %q and as %q", dependency.Name, other, dependency.Range).
				WithHint("give both the same range, or remove yours"))
		}
		ranges[dependency.Name] = dependency.Range
	}
	return ranges, problems
}

func (d Dependency) isSecondCopy() bool {
	return dsh.IsHostPackage(d.installs()) && !dsh.IsAddOn(d.installs())
}

func (d Dependency) secondCopy() diag.Diagnostic {
	return diag.Errorf(diag.ManifestHostDependency, d.At, "%s is part of DSH, and a second copy of it breaks DSH's own tools", d.installs()).
		WithHint("remove it from the dependencies: as an optional peer, an import of it reaches DSH's copy")
}

// installs returns the name of the package that is really installed. It resolves an alias, which is written
// "npm:<name>@<range>".
func (d Dependency) installs() string {
	alias, ok := strings.CutPrefix(d.Range, "npm:")
	if !ok || dsh.IsHostPackage(d.Name) {
		return d.Name
	}
	if at := strings.LastIndex(alias, "@"); at > 0 {
		return alias[:at]
	}
	return alias
}
