package editor

import (
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/spec"
)

const (
	configFile = "config.d.ts"
	// assetsFile is a path under templates/runtime.
	assetsFile = "client/assets.d.ts"
)

// half is one TypeScript program. The two cannot be one, as DSH gives some services a type for each.
type half struct {
	name, entry string
	libraries   []string
}

func halvesOf(s *spec.Spec) []half {
	var halves []half
	if s.Host != nil {
		halves = append(halves, half{name: "host", entry: s.Host.Entry, libraries: []string{"es2024"}})
	}
	if s.Client != nil {
		halves = append(halves, half{name: "client", entry: s.Client.Entry, libraries: []string{"es2023", "dom", "dom.iterable"}})
	}
	return halves
}

// projectFiles gives a tsconfig for each half, and one beside the spec that leads an editor to them.
func projectFiles(halves []half) ([]fileset.File, error) {
	var files []fileset.File
	var references []map[string]string
	for _, h := range halves {
		name := path.Join(Folder, "tsconfig."+h.name+".json")
		file, err := fileset.JSON(name, map[string]any{"compilerOptions": h.options(), "include": h.include(halves)})
		if err != nil {
			return nil, err
		}
		files = append(files, file)
		references = append(references, map[string]string{"path": "./" + name})
	}
	root, err := fileset.JSON(ProjectFile, map[string]any{"files": []string{}, "references": references})
	return append(files, root), err
}

func (h half) options() map[string]any {
	paths := map[string][]string{"dshgen/" + h.name: {"./" + path.Join(runtimeFolder, h.name, "index.ts")}}
	return map[string]any{
		"target": "es2024", "module": "preserve", "moduleResolution": "bundler", "jsx": "react-jsx",
		"lib": h.libraries, "types": []string{"node"}, "paths": paths,
		"noEmit": true, "skipLibCheck": true, "allowImportingTsExtensions": true,
		// esbuild sees one file at a time, so it cannot tell a type from a value.
		"verbatimModuleSyntax": true,
		"strict":               true, "noUncheckedIndexedAccess": true,
	}
}

// include takes the entry's whole folder, tests and all, if that folder is this half's alone.
func (h half) include(halves []half) []string {
	own, folder := h.entry, path.Dir(h.entry)
	shared := slices.ContainsFunc(halves, func(other half) bool { return other.name != h.name && isBelow(other.entry, folder) })
	if folder != "." && !shared {
		own = folder
	}
	include := []string{"../" + own, "./" + path.Join(runtimeFolder, assetsFile)}
	if h.name == "host" {
		include = append(include, "./"+configFile)
	}
	return include
}

func isBelow(file, folder string) bool { return strings.HasPrefix(file, folder+"/") }
