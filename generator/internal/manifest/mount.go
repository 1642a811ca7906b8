package manifest

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/spec"
)

// row is an entry that a patch file adds to DSH's loader.
type row struct {
	id, module string
	at         diag.Pos
}

// checkPatch returns the rows that the package mounts, or nil if they cannot be known.
func (c *checker) checkPatch() []row {
	patch, at := c.doc.DSH.Bundle.Patch, c.doc.at("dsh", "bundle", "patch")
	files := leaves(patch)
	if len(files) == 0 {
		c.problems.Add(diag.Errorf(diag.ManifestNoBundle, at, "there is no dsh.bundle.patch, so DSH would install the package and mount nothing").
			WithHint(`add "dsh": {"bundle": {"patch": "./%s"}}, and that file`, PatchFile))
	}
	if _, isList := patch.([]any); isList && !c.target.Line.PatchList {
		c.problems.Add(diag.Errorf(diag.ManifestPatchList, at, "DSH %s takes one patch file, not a list", c.target.Version).
			WithHint("merge the files, and name the result as a string"))
	}

	var rows []row
	for _, name := range files {
		text, err := c.files.read(path.Clean(name))
		if err != nil {
			return nil // checkNamedFiles has reported it.
		}
		inserted, problems := insertedRows(c.label(name), text)
		c.problems.Add(problems...)
		rows = append(rows, inserted...)
	}
	for _, r := range rows {
		c.problems.Add(checkRow(r.id, c.target, r.at)...)
	}
	return rows
}

// insertedRows walks the syntax tree, as a patch may hold tags (!!js) that only DSH can evaluate.
func insertedRows(file string, text []byte) ([]row, diag.List) {
	lines := diag.NewLines(file, string(text))
	invalid := func(at diag.Pos, reason string) diag.List {
		return diag.List{diag.Errorf(diag.ManifestPatchSyntax, at, "the patch file is not valid: %s", reason).
			WithHint("write a YAML list, such as `- insert: [{id: <package>, name: <package>}]`")}
	}
	if len(text) > limit.SpecBytes {
		return nil, invalid(diag.Pos{File: file}, "it is too large to be a list of rows")
	}
	body, err := spec.ParseYAML(string(text), lines)
	if err != nil {
		cause := diag.From(err)[0]
		return nil, invalid(cause.Pos, cause.Message)
	}
	if body == nil || body.Type() != ast.SequenceType {
		return nil, invalid(lines.At(1, 1), "it is not a list")
	}

	var rows []row
	for _, operation := range items(body) {
		for _, entry := range items(field(operation, "insert")) {
			start := entry.GetToken().Position
			rows = append(rows, row{scalar(field(entry, "id")), scalar(field(entry, "name")), lines.At(start.Line, 0)})
		}
	}
	return rows, nil
}

func items(node ast.Node) []ast.Node {
	if list, ok := node.(*ast.SequenceNode); ok {
		return list.Values
	}
	return nil
}

func field(node ast.Node, key string) ast.Node {
	if mapping, ok := node.(ast.MapNode); ok {
		for pairs := mapping.MapRange(); pairs.Next(); {
			if scalar(pairs.Key()) == key {
				return pairs.Value()
			}
		}
	}
	return nil
}

func scalar(node ast.Node) string {
	if text, ok := node.(*ast.StringNode); ok {
		return text.Value
	}
	return ""
}

// checkClient looks for the ways in which a client half silently fails to load, or crashes the page.
func (c *checker) checkClient(rows []row) {
	client := c.doc.DSH.Client
	if client == nil {
		return
	}
	absent := func(reason string) diag.Diagnostic {
		return diag.Errorf(diag.ManifestClient, c.doc.at("dsh", "client"), "DSH would not load the client half: %s", reason)
	}
	if client.Platform != "web" {
		c.problems.Add(absent(`its platform is not "web"`).WithHint(`set "platform": "web"`))
	}
	for _, subpath := range []string{"./client", "./" + PackageFile} {
		if len(c.doc.exported(subpath)) == 0 {
			c.problems.Add(absent(subpath+" is not exported").WithHint(`add %q to "exports"`, subpath))
		}
	}
	if rows != nil && !slices.ContainsFunc(rows, func(r row) bool { return r.module == c.doc.Name }) {
		c.problems.Add(absent("no row names the bare package").WithHint("give a row of the patch file the name %q", c.doc.Name))
	}
	for _, name := range c.doc.exported("./client") {
		if text, err := c.files.read(path.Clean(name)); err == nil && strings.HasSuffix(name, "js") {
			c.checkWrapper(c.label(name), text)
		}
	}
}

// wrapper captures the id when it is a literal in the first place, as bundlers write it.
var wrapper = regexp.MustCompile("__ModuleLoader__\\s*\\??\\.\\s*load\\s*\\((?:\\s*\\{\\s*[\"']?id[\"']?\\s*:\\s*[\"'`]([^\"'`$]*)[\"'`])?")

func (c *checker) checkWrapper(file string, text []byte) {
	const mend = "wrap a CommonJS bundle in window.__ModuleLoader__.load({id: %q, factory(require) {…}})"
	match := wrapper.FindSubmatchIndex(text)
	if match == nil {
		c.problems.Add(diag.Errorf(diag.ManifestClientWrapper, diag.Pos{File: file}, "the client half never registers itself, which takes the whole page down").
			WithHint(mend, c.doc.Name))
		return
	}
	if start, end := match[2], match[3]; start >= 0 && string(text[start:end]) != c.doc.Name {
		at := diag.NewLines(file, string(text)).Offset(start)
		at.Text = "" // The line may be a whole minified bundle.
		c.problems.Add(diag.Errorf(diag.ManifestClientWrapper, at, "the client half registers as %q and not as the package, which takes the whole page down", text[start:end]).
			WithHint(mend, c.doc.Name))
	}
}
