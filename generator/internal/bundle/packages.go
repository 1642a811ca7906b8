package bundle

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"dshgen/generator/internal/dsh"
)

// resolvePackage decides an import by package name. An empty result leaves it to esbuild.
func (l *loader) resolvePackage(args api.OnResolveArgs) api.OnResolveResult {
	if l.side == hostSide {
		return l.hostPackage(args.Path)
	}
	return l.clientPackage(args)
}

func (l *loader) hostPackage(name string) api.OnResolveResult {
	owner := packageOf(name)
	switch {
	case strings.HasPrefix(name, "node:"), dsh.IsHostPackage(owner):
		return api.OnResolveResult{Path: name, External: true, SideEffects: api.SideEffectsFalse}
	case slices.Contains(l.Dependencies, owner):
		return api.OnResolveResult{Path: name, External: true}
	default:
		return refuse(fmt.Sprintf("the host half imports %q, which the package does not depend on", name),
			fmt.Sprintf("add %s to package.dependencies, or write node:%s if it is Node's own", owner, name))
	}
}

func (l *loader) clientPackage(args api.OnResolveArgs) api.OnResolveResult {
	name, provided := args.Path, l.Target.Line.ClientModules
	owner := packageOf(name)
	switch {
	case slices.Contains(provided, name):
		return api.OnResolveResult{Path: name, External: true, SideEffects: api.SideEffectsFalse}
	case strings.HasPrefix(name, "node:"):
		return refuse(fmt.Sprintf("the browser has no %q", name), "do that work in the host half, and call it from the client")
	// A second copy of React or of DSH's own code would not share the page's state.
	case dsh.IsHostPackage(owner), slices.ContainsFunc(provided, func(module string) bool { return packageOf(module) == owner }):
		return refuse(fmt.Sprintf("DSH %s does not provide %q to the browser", l.Target.Version, name),
			"use import type for types; it provides "+strings.Join(provided, ", "))
	case args.Namespace == portSpace && !l.installed(owner):
		return refuse(fmt.Sprintf("DSH does not provide %q, and it is not in a node_modules beside the spec", name),
			fmt.Sprintf("run npm install --prefix . %s in the spec's folder, so that it can be bundled", owner))
	default:
		return api.OnResolveResult{}
	}
}

// installed looks only beside the spec: what lies above it differs between machines.
func (l *loader) installed(name string) bool {
	_, err := os.Stat(filepath.Join(l.workingDir, "node_modules", filepath.FromSlash(name)))
	return l.Spec.Folder.Dir != "" && err == nil
}

// packageOf drops an import's subpath.
func packageOf(name string) string {
	parts := strings.SplitN(name, "/", 3)
	if strings.HasPrefix(name, "@") && len(parts) > 1 {
		return parts[0] + "/" + parts[1]
	}
	return parts[0]
}

// hostImports reads, from esbuild's metafile, the DSH packages that the finished code still imports.
func hostImports(metafile string) ([]string, error) {
	var meta struct {
		Outputs map[string]struct{ Imports []struct{ Path string } }
	}
	if err := json.Unmarshal([]byte(metafile), &meta); err != nil {
		return nil, err
	}
	var names []string
	for _, imported := range meta.Outputs["index.js"].Imports {
		if name := packageOf(imported.Path); dsh.IsHostPackage(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}
