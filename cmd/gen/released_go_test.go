package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// goLines lists what package generator exports, with the fields and methods of every type that it leads to.
func goLines(t *testing.T) []string {
	t.Helper()
	const path = "dshgen/generator"
	compiled, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		t.Fatal(err)
	}
	open := func(string) (io.ReadCloser, error) { return os.Open(strings.TrimSpace(string(compiled))) }
	pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
	if err != nil {
		t.Fatal(err)
	}
	api := goAPI{seen: map[*types.Named]bool{}}
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			line := fmt.Sprintf("go %s %s", name, api.describe(object.Type()))
			if constant, ok := object.(*types.Const); ok {
				line += " = " + constant.Val().ExactString()
			}
			api.lines = append(api.lines, line)
		}
	}
	return api.lines
}

type goAPI struct {
	lines []string
	seen  map[*types.Named]bool
}

// describe spells a type without the names of parameters or of internal packages, which no caller depends on.
func (a *goAPI) describe(of types.Type) string {
	switch of := types.Unalias(of).(type) {
	case *types.Pointer:
		return "*" + a.describe(of.Elem())
	case *types.Slice:
		return "[]" + a.describe(of.Elem())
	case *types.Map:
		return "map[" + a.describe(of.Key()) + "]" + a.describe(of.Elem())
	case *types.Tuple:
		var parts []string
		for v := range of.Variables() {
			parts = append(parts, a.describe(v.Type()))
		}
		return "(" + strings.Join(parts, ", ") + ")"
	case *types.Signature:
		return "func" + a.describe(of.Params()) + " " + a.describe(of.Results())
	case *types.Named:
		if pkg := of.Obj().Pkg(); pkg != nil && strings.HasPrefix(pkg.Path(), "dshgen/") {
			a.addMembers(of)
			return of.Obj().Name()
		}
	}
	return of.String()
}

func (a *goAPI) addMembers(named *types.Named) {
	if a.seen[named] {
		return
	}
	a.seen[named] = true
	add := func(member types.Object) {
		if member.Exported() {
			line := fmt.Sprintf("go %s.%s %s", named.Obj().Name(), member.Name(), a.describe(member.Type()))
			a.lines = append(a.lines, line)
		}
	}
	for method := range named.Methods() {
		add(method)
	}
	if fields, ok := named.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			add(field)
		}
		return
	}
	line := fmt.Sprintf("go %s is %s", named.Obj().Name(), a.describe(named.Underlying()))
	a.lines = append(a.lines, line)
}
