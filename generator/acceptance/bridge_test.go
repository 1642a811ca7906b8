package acceptance

import (
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

// tryBridged builds a port called name from the files in plugin/, with these lines added to its spec.
func tryBridged(t *testing.T, name, lines string, files sourcetest.Files, options generator.Options) (*generator.Result, error) {
	t.Helper()
	dir := sourcetest.Folder(t, files)
	sourcetest.Write(t, dir, sourcetest.Files{
		"port.yaml":      "spec: 1\npackage: {name: dsh-" + name + ", license: MIT}\nsource: {path: plugin}\nstatus: true\n" + lines + "\ndsh: " + hosttest.Default() + "\n",
		"plugin/LICENSE": "MIT License\n",
	})
	port, err := generator.Load(dir)
	if err != nil {
		return &generator.Result{Diagnostics: generator.DiagnosticsOf(err)}, err
	}
	options.Out = t.TempDir()
	return generator.Build(t.Context(), port, options)
}

func buildBridged(t *testing.T, name, lines string, files sourcetest.Files) generator.Package {
	t.Helper()
	result, err := tryBridged(t, name, lines, files, generator.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result.Packages[0]
}
