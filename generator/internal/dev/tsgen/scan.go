package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

const (
	ownPackages = "dshgen/generator/internal/"
	// codeType pairs a runtime module with its data.
	codeType = ownPackages + "feature.Code"
	// exportMark, in a type's comment, asks for a type that is no module's data.
	exportMark = "//tsgen:export"
)

// findings is what the scan of the Go code found about the runtime's data.
type findings struct {
	// modules gives the type of each runtime module's data, which is nil where it has none.
	modules map[string]types.Type
	marked  []types.Type
	// comments holds those of types and fields, by the place of their names.
	comments map[token.Pos]string
}

func (f *findings) modulePaths() []string { return slices.Sorted(maps.Keys(f.modules)) }

// scan reads a package, and those of the generator that it depends on.
func scan(root string) (*findings, error) {
	graph, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps}, root)
	if err != nil {
		return nil, err
	}
	var own []string
	for pkg := range packages.Postorder(graph) {
		if strings.HasPrefix(pkg.PkgPath, ownPackages) {
			own = append(own, pkg.PkgPath)
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, own...)
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(loaded) > 0 {
		return nil, errors.New("the generator does not compile")
	}
	found := &findings{modules: map[string]types.Type{}, comments: map[token.Pos]string{}}
	for _, pkg := range loaded {
		for _, file := range pkg.Syntax {
			for node := range ast.Preorder(file) {
				if err := found.add(node, pkg.TypesInfo); err != nil {
					return nil, fmt.Errorf("%s: %w", pkg.Fset.Position(node.Pos()), err)
				}
			}
		}
	}
	return found, nil
}

func (f *findings) add(node ast.Node, info *types.Info) error {
	switch node := node.(type) {
	case *ast.CompositeLit:
		if strings.TrimPrefix(info.TypeOf(node).String(), "*") == codeType {
			return f.addModule(node, info)
		}
	case *ast.Field:
		for _, name := range node.Names {
			f.comments[name.Pos()] = node.Doc.Text()
		}
	case *ast.GenDecl:
		if node.Tok != token.TYPE || node.Doc == nil {
			break
		}
		name := node.Specs[0].(*ast.TypeSpec).Name
		f.comments[name.Pos()] = node.Doc.Text()
		if slices.ContainsFunc(node.Doc.List, func(line *ast.Comment) bool { return line.Text == exportMark }) {
			f.marked = append(f.marked, info.TypeOf(name))
		}
	}
	return nil
}

func (f *findings) addModule(code *ast.CompositeLit, info *types.Info) error {
	fields := map[string]ast.Expr{}
	for _, element := range code.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			fields[types.ExprString(pair.Key)] = pair.Value
		}
	}
	if fields["Module"] == nil {
		return nil // It is the port's own code.
	}
	value := info.Types[fields["Module"]].Value
	if value == nil {
		return errors.New("a Code's Module must be a constant")
	}
	module, data := constant.StringVal(value), info.TypeOf(fields["Data"])
	if earlier, seen := f.modules[module]; seen && !types.Identical(earlier, data) {
		return fmt.Errorf("%s is given both %v and %v", module, earlier, data)
	}
	f.modules[module] = data
	return nil
}
