// Package needs reads a plugin's scripts, without running them, for what they take from the machine: programs,
// packages and variables. It reads only the scripts that a hook, a server, a document or bin/ leads to.
package needs

import (
	"path"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/spec"
)

// Input is a plugin as it ships.
type Input struct {
	Spec      *spec.Spec
	Inventory *dialect.Inventory
	// Files have paths relative to the payload's folder.
	Files fileset.Set
	// Name gives what diagnostics call one of the files.
	Name func(file string) string
}

// Use is a place where a script needs something.
type Use struct {
	Name string
	// File is the script's path in the payload. It is empty for a hook's or a server's own command.
	File string
	At   diag.Pos
	// Unattended marks a need of a hook or a server, which no model is there to meet.
	Unattended bool
}

// Needs is what the scripts need. In each list, those of hooks and servers come first.
type Needs struct {
	// Programs leaves out those that a developer's machine has anyway, and those that a script looks for first.
	Programs []Use
	// NodePackages and PythonModules are the imports that fail unless something is installed.
	NodePackages, PythonModules []Use
	// Secrets are the variables that scripts read and DSH removes.
	Secrets []Use
	// OwnFolder holds the reasons why a script would not work inside an installed package. Each Name completes a
	// sentence that begins with the script.
	OwnFolder []Use
	// Modules maps each name that a document gives to python -m to the folders that have such a module.
	Modules map[string][]string
}

// Find reads the scripts.
func Find(in Input) Needs {
	r := newReader(in)
	r.unattended = true
	r.readHooks()
	r.readServers()
	r.unattended = false
	r.readDocuments()
	for _, name := range Programs(in.Files) {
		r.readScript("bin/" + name)
	}
	return r.result()
}

// Programs names the files of a plugin's bin folder that a shell can run.
func Programs(files fileset.Set) (names []string) {
	for _, file := range files.Under("bin") {
		if path.Dir(file.Path) == "bin" && file.Executable {
			names = append(names, path.Base(file.Path))
		}
	}
	return names
}

// Names lists the names of the uses, each once, in order.
func Names(uses []Use) (names []string) {
	for _, use := range First(uses) {
		names = append(names, use.Name)
	}
	return names
}

// First keeps the first use of each name.
func First(uses []Use) []Use {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(uses), func(use Use) bool {
		again := seen[use.Name]
		seen[use.Name] = true
		return again
	})
}
