package feature

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/needs"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/render"
	"dshgen/generator/internal/spec"
	"dshgen/templates"
)

var leastPython = regexp.MustCompile(`^(?:>=\s*)?(3\.\d{1,2}(?:\.\d{1,2})?)$`)

type pythonData struct {
	Variable string `json:"variable"`
}

type pythonSetupData struct {
	Tool string `json:"tool"`
}

// pythonNeeds is the content of python.json.
//
//tsgen:export
type pythonNeeds struct {
	// Version is the minimum version, such as [3, 11].
	Version      []int    `json:"version"`
	Requirements []string `json:"requirements"`
}

// pythonView is what the wrappers' and the README's templates see.
type pythonView struct {
	Name, Wrapper, Variable, Version, Tool string
	Requirements                           []string
}

// Python gives the payload's scripts a Python environment.
func Python(in *Input) (Part, diag.List) {
	s := in.Spec
	if !s.Python.On {
		return Part{}, nil
	}
	version, problems := checkPython(s)
	view := pythonView{
		Name: s.Name, Wrapper: s.PythonWrapper(), Variable: "DSH_" + strings.ToUpper(s.Identifier()) + "_PYTHON",
		Version: version, Tool: setupTool(s), Requirements: append([]string{}, s.Python.Value.Requirements...),
	}
	text := func(template string) string {
		text, err := render.Builtin("package/python."+template+".tmpl", view)
		problems.Add(diag.From(err)...)
		return text
	}
	wrapper := fileset.Text(view.Wrapper, text("sh"))
	wrapper.Executable = true
	recipe, err := fileset.JSON("python.json", pythonNeeds{Version: versionNumbers(version), Requirements: view.Requirements})
	problems.Add(diag.From(err)...)
	probe, err := templates.FS.ReadFile("runtime/host/python/probe.py")
	problems.Add(diag.From(err)...)
	part := Part{
		Name: "python",
		Host: &Code{
			Module: "host/features/python.ts", Inject: []string{"shellEnv", "subprocess"}, Data: pythonData{Variable: view.Variable},
			Stage: StagePackages,
		},
		Files: []fileset.File{
			wrapper, fileset.Text(view.Wrapper+".cmd", strings.ReplaceAll(text("cmd"), "\n", "\r\n")),
			recipe, fileset.Bytes("python-probe.py", probe),
		},
		Config: spec.Map[spec.ConfigField]{
			PathField("pythonPath", "The interpreter to use, and to build the environment from. Empty finds one on PATH."),
			PathField("cacheRoot", "The folder that holds the Python environment. Empty means the plugin's data folder in DSH's home."),
			PathField("envDir", "Where Python environments are built. Empty means venv in the cache folder."),
		},
		Readme:   []Section{{Title: "Python", Body: text("md")}},
		Programs: []Program{{Name: "python3", Oldest: version, Step: fmt.Sprintf("Install Python %s or later.", version)}},
	}
	return part, problems
}

// PythonSetup is a part of its own, so that a switch can take the tool away and leave the wrapper working.
func PythonSetup(in *Input) (Part, diag.List) {
	tool := setupTool(in.Spec)
	if tool == "" {
		return Part{}, nil
	}
	part := Part{
		Name: "python-setup",
		Host: &Code{Module: "host/features/python-setup.ts", Inject: []string{"tools", "subprocess"}, Data: pythonSetupData{Tool: tool}},
		Runs: []string{tool + " runs uv or pip outside the sandbox, to install the listed Python packages."},
	}
	part.Promises.Tools = []string{tool}
	part.Promises.Untried = []promise.Untried{{Check: "tools", Name: "a call of " + tool, Reason: "it would install packages"}}
	if len(in.Spec.Python.Value.Requirements) > 0 && !in.Spec.Python.Value.AtStart {
		part.Setup = []string{fmt.Sprintf("Ask the model to call %s once, to install the Python packages.", tool)}
	}
	return part, nil
}

// PythonAtStart builds the environment before hooks and servers need it.
func PythonAtStart(in *Input) (Part, diag.List) {
	if !in.Spec.Python.On || !in.Spec.Python.Value.AtStart {
		return Part{}, nil
	}
	return Part{
		Name: "python-start", Auxiliary: true,
		Host: &Code{Module: "host/features/python-start.ts", Inject: []string{"subprocess"}, Stage: StagePackages},
		Runs: []string{"If Python lacks one of the listed packages when the plugin starts, uv or pip installs them, outside the sandbox."},
	}, nil
}

func setupTool(s *spec.Spec) string {
	if !s.Python.On || !s.Python.Value.Tool {
		return ""
	}
	return s.Identifier() + "_env_setup"
}

func checkPython(s *spec.Spec) (version string, problems diag.List) {
	if found := leastPython.FindStringSubmatch(s.Python.Value.Version); found != nil {
		version = found[1]
	} else {
		problems.Add(diag.Errorf(diag.PythonVersion, s.ValueAt("python", "version"), "%q is not a least version of Python 3", s.Python.Value.Version).
			WithHint(`write it as ">=3.11"`))
	}
	for i, requirement := range s.Python.Value.Requirements {
		switch at := s.ValueAt("python", "requirements", i); {
		case !s.Python.Value.Ranges && !needs.IsPinned(requirement):
			problems.Add(diag.Errorf(diag.PythonRequirement, at, "%q is not a pinned requirement", requirement).
				WithHint("write name==version, as in pyyaml==6.0.3, or set python.ranges"))
		case !needs.IsNamed(requirement):
			problems.Add(diag.Errorf(diag.PythonRequirement, at, "%q does not name a package of the index", requirement).
				WithHint("write a name and any versions, without spaces, as in pyyaml>=6,<7; a URL, a path or an option is never installed"))
		}
	}
	return version, problems
}

func versionNumbers(version string) []int {
	var numbers []int
	for digits := range strings.SplitSeq(version, ".") {
		number, _ := strconv.Atoi(digits) // checkPython has reported anything else.
		numbers = append(numbers, number)
	}
	return numbers
}
