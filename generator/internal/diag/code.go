package diag

import "slices"

//go:generate go run ../dev/codegen catalogue codes.go ../../../cmd/gen/codes.go ../../../docs/diagnostics.md

// Code names a kind of problem. Its constants are generated from catalogue/*.yaml.
// It is a number so that a bare string does not compile; only its name is stable.
type Code uint16

// Entry is what the catalogue says about a code.
type Entry struct {
	Code string `json:"code"`
	// Area is the heading that the reference page lists the code under.
	Area    string `json:"area"`
	Meaning string `json:"meaning"`
	// Example is an input or a situation that raises the code.
	Example string `json:"example"`
	Fix     string `json:"fix"`
	// Waiver says how to accept the finding as it is. Most codes cannot be waived.
	Waiver string `json:"waiver,omitempty"`

	traits Trait
}

// Trait is a property that the catalogue gives to several codes, so that no logic depends on a code's spelling.
type Trait uint8

const (
	// AboutLicence marks findings about the licence, which `gen init` prints in full.
	AboutLicence Trait = 1 << iota
	// AboutUpstreamCode marks findings about upstream's hooks and servers. `gen init` prints the warnings in full.
	AboutUpstreamCode
	// Untidy marks a flaw in a manifest that does not stop the plugin from running. `gen verify` only notes it.
	Untidy
)

// Of reports whether d's code has this trait.
func (t Trait) Of(d Diagnostic) bool {
	entry, _ := Lookup(d.Code)
	return entry.traits&t != 0
}

// Entries returns the whole catalogue, area by area.
func Entries() []Entry { return slices.Clone(catalogue[1:]) }

// Lookup returns the entry of the code with this name.
func Lookup(name string) (Entry, bool) {
	for _, entry := range catalogue[1:] {
		if entry.Code == name {
			return entry, true
		}
	}
	return Entry{}, false
}

// String gives the name that users see, such as "lint-description".
func (c Code) String() string { return catalogue[c].Code }

// Matches reports whether d has this code.
func (c Code) Matches(d Diagnostic) bool { return d.Code == c.String() }
