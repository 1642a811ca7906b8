//go:build long && unix

package acceptance

import (
	"path/filepath"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/testenv"
)

func TestDependenciesComeAlong(t *testing.T) {
	testenv.Program(t, "python3")
	node := initPlugin(t, "nodekit", "node ${CLAUDE_PLUGIN_ROOT}/hooks/guard.cjs", sourcetest.Files{
		"hooks/guard.cjs": `const version = require('left-pad')
if (require('fs').readFileSync(0, 'utf8').includes('ask-node')) {
  console.error('GUARD-REFUSED with ' + version)
  process.exit(2)
}`,
		"package.json": `{"name": "kit", "version": "1.0.0", "dependencies": {"left-pad": "^1.3.0"}, "scripts": {"prepare": "exit 1"}}`,
		"package-lock.json": `{"name": "kit", "version": "1.0.0", "lockfileVersion": 3, "packages": {
			"": {"name": "kit", "dependencies": {"left-pad": "^1.3.0"}}, "node_modules/left-pad": {"version": "1.3.0", "hasInstallScript": true}}}`,
	})
	python := initPlugin(t, "pykit", "python3 ${CLAUDE_PLUGIN_ROOT}/hooks/guard.py", sourcetest.Files{
		"requirements.txt": "kit-words >= 1.0\r\n",
		"hooks/guard.py":   "import sys, kit_words\nif 'ask-python' in sys.stdin.read():\n    print(kit_words.WORD, file=sys.stderr)\n    sys.exit(2)\n",
	})
	strict := generator.Options{Strict: true}
	home := hosttest.Headless(t, buildRef(t, node.Spec, strict).Tarball, buildRef(t, python.Spec, strict).Tarball)
	wheels := t.TempDir()
	writeWheel(t, wheels, "kit_words", "1.2", "WORD = 'refused with a requirement'")
	options := host.Options{Env: onlyWheelsIn(wheels)}

	registry := sourcetest.NewRegistry(t, "left-pad")
	publish := func(version string) {
		registry.Publish(version, sourcetest.Files{
			"package.json": `{"name": "left-pad", "version": "` + version + `", "scripts": {"postinstall": "exit 1"}}`,
			"index.js":     "module.exports = '" + version + "'",
		})
	}
	publish("1.4.0")
	dsh := home.Start(options)
	assertHas(t, dsh.Session().Bash("echo ask-python"), "refused with a requirement")
	assertHas(t, dsh.Stderr(), "the packages of package.json are missing", "left-pad")
	dsh.Stop()

	publish("1.3.0")
	dsh = home.Start(options)
	assertHas(t, dsh.Session().Bash("echo ask-node"), "GUARD-REFUSED with 1.3.0")
	assertLacks(t, dsh.Stderr(), "[dsh-")
	if left, _ := filepath.Glob(filepath.Join(home.Dir, "plugin-files/nodekit/*/installing-*")); left != nil {
		t.Errorf("an install left %v", left)
	}
}
