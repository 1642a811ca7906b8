package feature

import (
	"path"
	"regexp"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/needs"
	"dshgen/generator/internal/promise"
)

var importableName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

type workingCopyData struct {
	// Links maps the path of each symbolic link to make, in the package, to its target.
	Links map[string]string `json:"links"`
}

// WorkingCopy has the plugin run from a copy of its package, which is a folder like upstream's: it lies outside
// node_modules, shares no file with pnpm's store, and can hold symbolic links.
func WorkingCopy(in *Input) (Part, diag.List) {
	if !in.Spec.HasWorkingCopy() {
		return Part{}, adviseWorkingCopy(in)
	}
	data := workingCopyData{Links: map[string]string{}}
	for _, file := range in.Payload {
		// A link to a page or to data may stay a copy: nothing looks for files beside those.
		if _, ships := in.Payload.Find(file.LinkTarget()); ships && mayBeScript(file) {
			data.Links[path.Join("payload", file.Path)] = file.Link
		}
	}
	if name := in.Inventory.Plugin.Name; importableName.MatchString(name) {
		data.Links[name] = "payload"
	}
	return Part{
		Name: promise.WorkingCopy, Auxiliary: true,
		Host: &Code{Module: "host/features/working-copy.ts", Data: data, Stage: StageFiles},
	}, nil
}

// adviseWorkingCopy gives one finding, as one key mends them all.
func adviseWorkingCopy(in *Input) diag.List {
	if len(in.Needs.OwnFolder) == 0 {
		return nil
	}
	use := in.Needs.OwnFolder[0]
	return diag.List{findingFor(use)(diag.ScriptPlace, use.At, "%s", DescribeOwnFolder(use)).
		WithHint("set workingCopy: true, which runs the plugin from an ordinary folder")}
}

// DescribeOwnFolder says why a script needs a working copy.
func DescribeOwnFolder(use needs.Use) string {
	if use.File == "" {
		return "a hook's or a server's command " + use.Name
	}
	return use.File + " " + use.Name
}

// findingFor warns where a hook or a server would fail. The model sees the failure of a script that it runs.
func findingFor(use needs.Use) func(diag.Code, diag.Pos, string, ...any) diag.Diagnostic {
	if use.Unattended {
		return diag.Warnf
	}
	return diag.Notef
}
