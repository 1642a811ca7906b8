// Package dsh knows the DSH release lines that gen builds for.
//
// Each line is one file in facts/, from which `go generate` writes tables.go.
package dsh

import (
	"slices"
	"strings"
)

//go:generate go run ../dev/tablegen facts tables.go

// The ways in which DSH admits a plugin.
const (
	// GateNone admits everything.
	GateNone = "none"
	// GatePeers checks DSH's version against every DSH peer range.
	GatePeers = "peers"
	// GateEngines lets engines.dsh decide alone, and falls back on the peers.
	GateEngines = "engines"
)

// Line holds the facts that a generated plugin can rely on, from one DSH release until the next line.
type Line struct {
	Version string `json:"version"`
	// Ran reports that gen's tests run this release. The facts of any other release were read from its source code.
	Ran bool `json:"ran"`
	// Gate is how DSH admits a plugin: GateNone, GatePeers or GateEngines.
	Gate string `json:"gate"`
	// Changes come before the next line, oldest first. Resolve applies them.
	Changes []Change `json:"changes,omitempty"`
	// Node, Cordis and Schemastery are version ranges.
	Node        string `json:"node"`
	Cordis      string `json:"cordis"`
	Schemastery string `json:"schemastery"`
	// DisplayMetadata reports that DSH shows a package's icon and locale files.
	DisplayMetadata bool `json:"displayMetadata"`
	// PatchList reports that dsh.bundle.patch may be a list of files.
	PatchList bool `json:"patchList"`
	// LSPPackages are DSH's packages for language servers, as name@version, if they are known to run on this line.
	LSPPackages []string `json:"lspPackages,omitempty"`

	// Models are those that DSH lists for DeepSeek's API. DefaultModel is the one that a new session uses.
	Models       []string `json:"models"`
	DefaultModel string   `json:"defaultModel"`

	// Tools are all that DSH ships; DefaultTools are those that both stock profiles show the model.
	Tools        []string `json:"tools"`
	DefaultTools []string `json:"defaultTools"`
	// WriteTools change files.
	WriteTools []string `json:"writeTools"`
	// ToolArguments lists the arguments of the tools that a stock profile or preset offers.
	ToolArguments map[string][]string `json:"toolArguments"`

	HostServices   []string `json:"hostServices"`
	ClientServices []string `json:"clientServices"`
	ClientModules  []string `json:"clientModules"`
	Slots          []string `json:"slots"`
	// Commands and Rows are the command names and loader row ids that DSH has taken.
	Commands []string `json:"commands"`
	Rows     []string `json:"rows"`
}

// Change is a known difference between a line's first release and later ones that use its facts.
type Change struct {
	From string `json:"from"`
	// Gate and Node, if set, replace the line's.
	Gate string `json:"gate,omitempty"`
	Node string `json:"node,omitempty"`
	// Caution, if set, says what no longer works as the line's facts claim.
	Caution string `json:"caution,omitempty"`
}

// Offers reports whether both stock profiles show the model a tool, or an argument written as tool.argument.
func (l *Line) Offers(name string) bool {
	tool, argument, dotted := strings.Cut(name, ".")
	return slices.Contains(l.DefaultTools, tool) && (!dotted || slices.Contains(l.ToolArguments[tool], argument))
}
