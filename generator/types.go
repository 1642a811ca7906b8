package generator

import (
	"path/filepath"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/editor"
)

// Types is what WriteTypes wrote.
type Types struct {
	Port string `json:"port"`
	// Dir holds the generated files.
	Dir string `json:"dir"`
	// Project is the tsconfig.json that was added. It is empty if the port has one already, or has no code.
	Project string `json:"project"`
	// Packages are the npm packages that the types come from, as name@version.
	Packages []string `json:"packages"`
}

// WriteTypes writes, beside the spec, what an editor needs to check the spec and the port's code.
func WriteTypes(port *Port) (*Types, error) {
	dir := port.spec.Folder.Dir
	if dir == "" {
		return nil, diag.Errorf(diag.PortBuiltIn, diag.Pos{}, "%s is built in, so it has no folder to write to", port.Name()).
			WithHint("copy it first, with: gen init %s", port.Name())
	}
	support, err := editor.Plan(port.spec)
	if err != nil {
		return nil, err
	}
	addedProject, err := support.Write(dir)
	if err != nil {
		return nil, err
	}
	types := &Types{Port: port.Name(), Dir: filepath.Join(dir, editor.Folder), Packages: append([]string{}, support.Packages...)}
	if addedProject {
		types.Project = filepath.Join(dir, editor.ProjectFile)
	}
	return types, nil
}
