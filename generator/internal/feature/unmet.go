package feature

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/needs"
)

// Unmet names what the payload's scripts need and the package does not bring.
func Unmet(in *Input) (Part, diag.List) {
	part := Part{Name: "needs", Auxiliary: true}
	var problems diag.List
	for _, use := range in.UnlistedPrograms() {
		part.Require(use.Name, userOf(use)+" runs")
	}
	for _, use := range in.unmetNodePackages() {
		hint := "add a package.json and its lockfile with payload.add, and list their folder under npm"
		if folders := needs.ProjectFolders(in.Payload, use.File); len(folders) > 0 && !slices.Contains(in.Spec.NPM, folders[0]) {
			hint = fmt.Sprintf("if its package.json asks for it, set npm: [%q]", folders[0])
			if _, err := needs.ReadProject(in.Payload, folders[0]); err != nil {
				hint = fmt.Sprintf("npm cannot be used while %v: replace that with payload.exclude and payload.add", err)
			}
		}
		problems.Add(diag.Warnf(diag.ScriptImport, use.At, "nothing installs the npm package %s, which this script imports", use.Name).
			WithHint("%s; if the port can do without, list it under unneeded", hint))
		part.Setup = append(part.Setup, fmt.Sprintf("Provide the npm package %s, without which %s fails.", use.Name, use.File))
	}
	for _, use := range in.UnmetPythonModules() {
		problems.Add(diag.Warnf(diag.ScriptImport, use.At, "nothing installs the Python module %s, which this script imports", use.Name).
			WithHint("add %s to python.requirements; if the port can do without, list %s under unneeded", cmp.Or(needs.Distribution(use.Name), "its package"), use.Name))
		part.Setup = append(part.Setup, fmt.Sprintf("Provide the Python module %s, without which %s fails.", use.Name, use.File))
	}
	for _, use := range in.StrippedVariables() {
		problems.Add(strippedFinding(use))
	}
	if programs := needs.Programs(in.Payload); len(programs) > 0 && !in.Spec.Bin {
		problems.Add(diag.Notef(diag.ScriptBin, diag.Pos{File: in.fileName("bin")}, "these programs are not on PATH: %s", strings.Join(programs, ", ")).
			WithHint("set bin: true"))
	}
	return part, problems
}

func strippedFinding(use needs.Use) diag.Diagnostic {
	finding := diag.Notef(diag.EnvStripped, use.At, "%s reads %s, which DSH removes from its environment", userOf(use), use.Name)
	if use.Unattended {
		return finding.WithHint("to hand it over, list it in env.pass")
	}
	return finding.WithHint("the model's commands never get a credential, so the script must find it elsewhere, such as in a file")
}

func userOf(use needs.Use) string { return cmp.Or(use.File, "a hook or a server") }

func (in *Input) fileName(file string) string {
	if in.Source == nil {
		return file
	}
	return in.Source.Plugin.Name(file)
}

// FindNeeds reads the payload's scripts, for Input.Needs.
func (in *Input) FindNeeds() needs.Needs {
	return needs.Find(needs.Input{Spec: in.Spec, Inventory: in.Inventory, Files: in.Payload, Name: in.fileName})
}

// unmet gives the first use of each name that neither isMet nor the spec's unneeded key accounts for.
func (in *Input) unmet(uses []needs.Use, isMet func(needs.Use) bool) []needs.Use {
	return needs.First(slices.DeleteFunc(slices.Clone(uses), func(use needs.Use) bool {
		return slices.Contains(in.Spec.Unneeded, use.Name) || isMet(use)
	}))
}

// UnlistedPrograms are those that scripts run, and that the spec's requires key lacks.
func (in *Input) UnlistedPrograms() []needs.Use {
	return in.unmet(in.Needs.Programs, func(use needs.Use) bool { return slices.Contains(in.Spec.Requires, use.Name) })
}

// UnmetPythonModules are the imports that no requirement provides.
func (in *Input) UnmetPythonModules() []needs.Use {
	return in.unmet(in.Needs.PythonModules, func(use needs.Use) bool {
		return slices.ContainsFunc(in.Spec.Python.Value.Requirements, func(requirement string) bool { return needs.Provides(requirement, use.Name) })
	})
}

// StrippedVariables are those that a script reads, and that would never reach it.
func (in *Input) StrippedVariables() []needs.Use {
	return in.unmet(in.Needs.Secrets, func(use needs.Use) bool {
		_, isGiven := in.Spec.Env.Set.Get(use.Name)
		for _, server := range in.Inventory.Servers {
			_, isServers := server.Env[use.Name]
			isGiven = isGiven || isServers && use.Unattended
		}
		return isGiven || use.Unattended && (slices.Contains(in.Spec.Env.Pass, use.Name) || in.ExportsSetting(use.Name))
	})
}

func (in *Input) unmetNodePackages() []needs.Use {
	projects, _ := npmProjects(in) // NPM reports the problems.
	return in.unmet(in.Needs.NodePackages, func(use needs.Use) bool {
		// In place, a script finds what DSH installed with the package.
		_, isInstalled := in.Spec.Package.Dependencies.Get(use.Name)
		return isInstalled && !in.Spec.HasWorkingCopy() ||
			slices.ContainsFunc(projects, func(project needs.Project) bool { return project.Provides(in.Payload, use) })
	})
}

// AbsentPrograms names the programs that scripts need and that this machine lacks. It is no part of a build, whose
// findings are the same everywhere.
func (in *Input) AbsentPrograms(isOnPath func(string) bool) (problems diag.List) {
	for _, use := range in.UnlistedPrograms() {
		if !isOnPath(use.Name) {
			problems.Add(diag.Warnf(diag.ScriptProgram, use.At, "%s runs %s, which is neither on PATH nor in the package", userOf(use), use.Name).
				WithHint("list it under requires, which tells users to install it; if the port can do without, under unneeded"))
		}
	}
	for i, program := range in.Spec.Requires {
		if !isOnPath(program) {
			problems.Add(diag.Notef(diag.ScriptProgram, in.Spec.ValueAt("requires", i), "the plugin needs %s, which is not on PATH", program).
				WithHint("install it where DSH runs"))
		}
	}
	return problems
}
