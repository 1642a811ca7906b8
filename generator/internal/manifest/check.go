package manifest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
)

// Report is what Check learned about a plugin.
type Report struct {
	Name, Version string
	// Tuple is the range of DSH versions that the plugin's manifest asks for, if it has one.
	Tuple string
	// Verdict is nil when no release was named and the plugin implies none.
	Verdict *Verdict
}

// Check reads the manifest of any plugin, in a folder or a tarball, and checks it against a DSH release. With no
// release, it takes the one at which the plugin's own tuple starts. The report is nil when there is no manifest to
// read.
func Check(path, dshVersion string) (*Report, diag.List) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	if !info.IsDir() {
		files, err := openTarball(path)
		if err != nil {
			return nil, unreadable(path, err)
		}
		return (&checker{path: path, files: files, packed: true}).run(dshVersion)
	}
	root, err := os.OpenRoot(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer root.Close()
	return (&checker{path: path, files: folder{root}}).run(dshVersion)
}

func unreadable(path string, err error) diag.List {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return diag.List{diag.Errorf(diag.ManifestUnreadable, diag.Pos{File: path}, "cannot read this as a plugin: %v", err).
		WithHint("name a folder that holds a %s, or a .tgz made from one", PackageFile)}
}

type checker struct {
	path   string
	files  contents
	packed bool

	doc      *document
	target   dsh.Target
	problems diag.List
}

func (c *checker) run(dshVersion string) (*Report, diag.List) {
	text, err := c.files.read(PackageFile)
	if err != nil {
		return nil, unreadable(c.label(PackageFile), err)
	}
	if c.doc, c.problems = parseDocument(c.label(PackageFile), text); c.doc == nil {
		return nil, c.problems
	}

	report := &Report{Name: c.doc.Name, Version: c.doc.Version, Tuple: c.checkTuple()}
	if c.chooseTarget(dshVersion, report.Tuple) {
		report.Verdict = c.judge()
	}
	c.checkIdentity()
	c.checkDependencies()
	c.checkScripts()
	c.checkNamedFiles()
	rows := c.checkPatch()
	c.checkClient(rows)
	return report, c.problems.Sorted()
}

// chooseTarget reports false if no release is named or implied. It then uses the oldest line, as some checks need one.
func (c *checker) chooseTarget(dshVersion, tuple string) bool {
	named := dshVersion != ""
	if !named {
		dshVersion = floorOf(tuple)
	}
	target, problems := dsh.Resolve(dshVersion, diag.Pos{})
	if named {
		c.problems.Add(problems...)
	}
	if problems.Failed() {
		oldest := dsh.Lines()[0]
		target = dsh.Target{Version: oldest.Version, Line: oldest}
	}
	c.target = target
	return !problems.Failed()
}

// label names a file of the package in diagnostics.
func (c *checker) label(name string) string { return filepath.Join(c.path, filepath.FromSlash(name)) }

func (c *checker) checkIdentity() {
	for key, value := range map[string]string{"name": c.doc.Name, "version": c.doc.Version} {
		if value == "" {
			c.problems.Add(diag.Errorf(diag.ManifestIdentity, c.doc.at(key), "the package has no %s", key).WithHint("add %q", key))
		}
	}
}

func (c *checker) checkDependencies() {
	for field, ranges := range map[string]map[string]string{
		"dependencies":         c.doc.Dependencies,
		"optionalDependencies": c.doc.OptionalDependencies,
	} {
		for name, wanted := range ranges {
			if dependency := (Dependency{Name: name, Range: wanted}); dependency.isSecondCopy() {
				dependency.At = c.doc.at(field, name)
				c.problems.Add(dependency.secondCopy())
			}
		}
	}
}

func (c *checker) checkScripts() {
	const mend = "ship the built files, and remove the script"
	for _, script := range []string{"preinstall", "install", "postinstall"} {
		if c.doc.Scripts[script] != "" {
			c.problems.Add(diag.Errorf(diag.ManifestLifecycleScript, c.doc.at("scripts", script),
				"the %s script makes `dsh plugin add` fail", script).WithHint(mend))
		}
	}
	if c.doc.Scripts["prepare"] != "" {
		c.problems.Add(diag.Warnf(diag.ManifestLifecycleScript, c.doc.at("scripts", "prepare"),
			"the prepare script blocks an install from git").WithHint(mend))
	}
}
