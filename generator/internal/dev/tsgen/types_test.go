package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

// findingsOf reads Go source that stands in for package feature.
func findingsOf(t *testing.T, source string) (*findings, error) {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "a.go", "package feature\ntype Code struct { Module string; Data any }\n"+source, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	if _, err := new(types.Config).Check(ownPackages+"feature", files, []*ast.File{file}, info); err != nil {
		t.Fatal(err)
	}
	found := &findings{modules: map[string]types.Type{}, comments: map[token.Pos]string{}}
	for node := range ast.Preorder(file) {
		if err := found.add(node, info); err != nil {
			return nil, err
		}
	}
	return found, nil
}

func TestTypesFollowWhatJSONWrites(t *testing.T) {
	found, err := findingsOf(t, strings.ReplaceAll(`
type mode string
const fast, slow mode = "fast", "slow"
type base struct { ID int 'json:"id"' }
type kit struct {
	base
	// Modes are tried in order.
	Modes []mode 'json:"modes,omitempty"'
	Sides []string 'json:"sides" enum:"left,right"'
	Only []string 'json:"only" ts:"string[] | null"'
	Next map[string]*kit 'json:"next"'
	Skipped bool 'json:"-"'
	hidden bool
}
var _, _ = Code{Module: "host/kit.ts", Data: []kit{}}, &Code{Module: "host/bare.ts"}`, "'", "`"))
	if err != nil {
		t.Fatal(err)
	}
	code, err := declarations(found)
	const want = `  'host/bare.ts': undefined
  'host/kit.ts': Kit[]
}

export interface Base {
  id: number
}

export interface Kit extends Base {
  /** Modes are tried in order. */
  modes?: Mode[]
  sides: ('left' | 'right')[]
  only: string[] | null
  next: Record<string, Kit>
}

export type Mode = 'fast' | 'slow'
`
	if err != nil || !strings.HasSuffix(code, want) {
		t.Errorf("%v in:\n%s", err, code)
	}
}

func TestWhatCannotBeTypedIsRefused(t *testing.T) {
	for source, want := range map[string]string{
		`var path = "a.ts"; var _ = Code{Module: path}`:                                   "must be a constant",
		`var _, _ = Code{Module: "a.ts", Data: 1}, Code{Module: "a.ts", Data: ""}`:        "both int and string",
		`var _ = Code{Module: "a.ts", Data: struct{}{}}`:                                  "use a named struct",
		`type a struct{ B *A }; type A struct{}; var _ = Code{Module: "a.ts", Data: a{}}`: "would both be A",
	} {
		found, err := findingsOf(t, source)
		if err == nil {
			_, err = declarations(found)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
}
