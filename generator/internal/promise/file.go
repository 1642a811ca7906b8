package promise

import "slices"

// WorkingCopy names the part that has a plugin run from a copy of its package.
const WorkingCopy = "working-copy"

// Package is what gen verify reads of File.
type Package struct {
	Format   int
	Name     string
	Promises *List
	Parts    []part
}

type part struct {
	Name string
	// SharesStderr is nil in a package from gen's first release.
	SharesStderr *bool
}

// Has reports that the package holds a feature's code.
func (p Package) Has(feature string) bool {
	return slices.ContainsFunc(p.Parts, func(one part) bool { return one.Name == feature })
}

// SharesStderr reports that the package runs upstream's programs, which may print on DSH's stderr even when nothing is
// wrong.
func (p Package) SharesStderr() bool {
	return slices.ContainsFunc(p.Parts, func(one part) bool {
		if one.SharesStderr == nil {
			return one.Name == "mcp" || one.Name == "hooks" // The only two that did, in those packages.
		}
		return *one.SharesStderr
	})
}
