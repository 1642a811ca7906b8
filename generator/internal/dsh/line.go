// Package dsh knows the DSH release lines that gen builds for.
package dsh

// Line is what a generated plugin can rely on from one DSH release until the next line.
type Line struct {
	Version string `json:"version"`
	// Ran tells facts held against the real host from facts read in its source.
	Ran bool `json:"ran"`
	// Gate is how DSH admits a plugin: "none", "peers" or "engines".
	Gate string `json:"gate"`
	// Node, Cordis and Schemastery are version ranges.
	Node        string `json:"node"`
	Cordis      string `json:"cordis"`
	Schemastery string `json:"schemastery"`
	// DisplayMetadata reports that DSH shows a package's icon and locale files.
	DisplayMetadata bool `json:"displayMetadata"`
	// Seams names the adapter to bundle for each seam, as in templates/runtime/seams/<seam>/<adapter>.
	Seams map[string]string `json:"seams"`

	// Tools are all that DSH ships; DefaultTools are those that both stock profiles show the model.
	Tools        []string `json:"tools"`
	DefaultTools []string `json:"defaultTools"`
	// WriteTools change files.
	WriteTools []string `json:"writeTools"`
	// ToolArguments lists the arguments of the tools that documents commonly spell out.
	ToolArguments map[string][]string `json:"toolArguments"`

	HostServices   []string `json:"hostServices"`
	ClientServices []string `json:"clientServices"`
	ClientModules  []string `json:"clientModules"`
	Slots          []string `json:"slots"`
	// Commands and Rows are the command names and loader row ids that DSH has taken.
	Commands []string `json:"commands"`
	Rows     []string `json:"rows"`
}

// Target is the release that a package is built for, with the line that describes it.
type Target struct {
	Version string
	Line    *Line
}
