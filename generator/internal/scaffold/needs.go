package scaffold

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/needs"
)

// scriptNeeds is the part of a draft that gives upstream's scripts what they need.
type scriptNeeds struct {
	Bin, WorkingCopy            comment
	NPM, Requires, Requirements []line
	PythonVersion               scalar
	Ranges, AtStart             bool
	// Pass lists the variables that hooks and servers read. The author decides whether they get them.
	Pass comment

	runs, attention []string
}

// takeNeeds reports whether it added a key to the spec. It reads the first trial build only.
func (d *draft) takeNeeds(built *feature.Input) (changed bool) {
	if d.Needs != nil {
		return false
	}
	n := &scriptNeeds{}
	d.Needs = n
	if programs := needs.Programs(built.Payload); len(programs) > 0 {
		n.Bin = comment(shorten(strings.Join(programs, ", "), 150))
		n.runs = append(n.runs, "programs on PATH: "+string(n.Bin))
	}
	for _, use := range built.UnlistedPrograms() {
		n.Requires = append(n.Requires, line{Value: scalar(use.Name), Why: comment(use.File)})
	}
	n.takeNodeProjects(built)
	if reasons := built.Needs.OwnFolder; len(reasons) > 0 && n.NPM == nil {
		n.WorkingCopy = comment(feature.DescribeOwnFolder(reasons[0]))
	}
	n.takePython(built)
	stripped := built.StrippedVariables()
	left := d.Imported.passOn(stripped)
	n.takeVariables(left)
	return len(left) < len(stripped) || n.Bin != "" || n.WorkingCopy != "" || len(n.NPM)+len(n.Requires)+len(n.Requirements) > 0
}

// takeNodeProjects takes the plugin's own project if Claude Code would install it, and any other that a script imports from.
func (n *scriptNeeds) takeNodeProjects(built *feature.Input) {
	folders := []string{"."}
	for _, use := range built.Needs.NodePackages {
		folders = append(folders, needs.ProjectFolders(built.Payload, use.File)...)
	}
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		project, err := needs.ReadProject(built.Payload, folder)
		isImported := slices.ContainsFunc(built.Needs.NodePackages, func(use needs.Use) bool { return project.Provides(built.Payload, use) })
		switch {
		case !isImported && (folder != "." || project.Lockfile == "" || !project.HasRuntimePackages):
		case err != nil:
			n.attention = append(n.attention, oneLine("npm packages are not installed: "+err.Error()))
		default:
			file := path.Join(folder, needs.Manifest)
			if project.Lockfile != "" {
				file = path.Join(folder, project.Lockfile)
			}
			n.NPM = append(n.NPM, line{Value: scalar(folder), Why: comment(file)})
			n.runs = append(n.runs, oneLine("npm packages, installed with no install script run: "+file))
		}
	}
}

func (n *scriptNeeds) takePython(built *feature.Input) {
	declared := needs.DeclaredPython(built.Payload)
	for _, note := range slices.Compact(declared.Skipped) {
		n.attention = append(n.attention, oneLine(note))
	}
	var texts []string
	add := func(requirement, why string) {
		texts = append(texts, requirement)
		n.Requirements = append(n.Requirements, line{Value: scalar(requirement), Why: comment(why)})
		n.Ranges = n.Ranges || !needs.IsPinned(requirement)
	}
	for _, requirement := range declared.Requirements {
		add(requirement.Text, requirement.File)
	}
	for _, use := range built.Needs.PythonModules {
		provides := func(requirement string) bool { return needs.Provides(requirement, use.Name) }
		if known := needs.Distribution(use.Name); known != "" && !slices.ContainsFunc(texts, provides) {
			add(known, fmt.Sprintf("%s imports %s", use.File, use.Name))
		}
		n.AtStart = n.AtStart || use.Unattended
	}
	if declared.Version != "" {
		n.PythonVersion = scalar(">=" + declared.Version)
	}
	if texts != nil {
		n.runs = append(n.runs, shorten("Python packages, installed with uv or pip: "+strings.Join(texts, ", "), 300))
	}
}

func (n *scriptNeeds) takeVariables(stripped []needs.Use) {
	var unattended, others []string
	for _, use := range stripped {
		if use.Unattended {
			unattended = append(unattended, use.Name)
		} else {
			others = append(others, use.Name)
		}
	}
	if n.Pass = comment(strings.Join(unattended, ", ")); n.Pass != "" {
		n.attention = append(n.attention, fmt.Sprintf("hooks or servers read %s, which DSH removes; env.pass hands them over", n.Pass))
	}
	if others != nil {
		n.attention = append(n.attention, fmt.Sprintf("scripts read %s, which DSH keeps from the model's commands", strings.Join(others, ", ")))
	}
}

func (n *scriptNeeds) listed() (runs, attention []string) {
	if n == nil {
		return nil, nil
	}
	return n.runs, n.attention
}
