package needs

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/spec"
)

type files map[string]string

func (f files) set() fileset.Set {
	var all []fileset.File
	for name, text := range f {
		file := fileset.Text(name, text)
		file.Executable = strings.HasPrefix(text, "#!")
		all = append(all, file)
	}
	return fileset.Sorted(all)
}

// find reads a plugin with one hook, and one skill in skills/s.
func find(hook, skill string, content files) Needs {
	port := &spec.Spec{}
	port.Hooks.On = true
	return Find(Input{Spec: port, Files: content.set(), Name: func(file string) string { return file }, Inventory: &dialect.Inventory{
		Plugin: dialect.Plugin{Name: "kit"}, Hooks: []dialect.Hook{{Command: hook}},
		Documents: []dialect.Document{{Path: "skills/s/SKILL.md", Dir: "skills/s", Body: skill}},
	}})
}

func assertUses(t *testing.T, uses []Use, want ...string) {
	t.Helper()
	var got []string
	for _, use := range First(uses) {
		got = append(got, fmt.Sprintf("%s %s:%d %v", use.Name, use.File, use.At.Line, use.Unattended))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestNodeImports(t *testing.T) {
	found := find(`node "${CLAUDE_PLUGIN_ROOT}/hooks/guard.js"`, "", files{
		"hooks/guard.js": `import fs from 'fs'
import { a } from '@scope/pkg/deep.js'
import '../lib/help.js'
// import 'commented'
try { require('optional') } catch {}
await import('node:path')
console.log("require('quoted')", process.env.KIT_API_KEY, process.env.HOME)`,
		"lib/help.ts":  "import type { T } from 'types-only'\nimport pad from 'left-pad'\npad()",
		"unreached.js": "require('jest')",
	})
	assertUses(t, found.NodePackages, "left-pad lib/help.ts:2 true", "@scope/pkg hooks/guard.js:2 true")
	assertUses(t, found.Secrets, "KIT_API_KEY hooks/guard.js:7 true")
	assertUses(t, found.OwnFolder, "is TypeScript, which Node refuses to run below node_modules lib/help.ts:1 true")
}

func TestPythonImports(t *testing.T) {
	found := find("", "Run `python -m scripts.pack x`, and see examples/demo.py.", files{
		"skills/s/scripts/pack.py": "\ufeff\"\"\"Packs.\r\nimport nothing\r\n\"\"\"\r\nimport os, requests as r\r\nfrom scripts import check\r\n" +
			"try:\r\n    import ujson\r\nexcept ImportError: pass\r\nfrom kit.core import x\r\n",
		"skills/s/scripts/check.py": "from yaml import safe_load\nsubprocess.run(['pandoc', os.environ['MY_TOKEN']])",
		"skills/s/examples/demo.py": "import flask",
	})
	assertUses(t, found.PythonModules, "requests skills/s/scripts/pack.py:4 false", "yaml skills/s/scripts/check.py:1 false")
	assertUses(t, found.Programs, "pandoc skills/s/scripts/check.py:2 false")
	assertUses(t, found.Secrets, "MY_TOKEN skills/s/scripts/check.py:2 false")
	assertUses(t, found.OwnFolder, "imports the plugin's folder by its name skills/s/scripts/pack.py:9 false")
	if diff := cmp.Diff(map[string][]string{"scripts.pack": {"skills/s"}}, found.Modules); diff != "" {
		t.Error(diff)
	}
}

func TestShellPrograms(t *testing.T) {
	found := find(`$CLAUDE_PLUGIN_ROOT/hooks/run | yq .`, "", files{
		"hooks/run": `#!/usr/bin/env bash
. "$(dirname "$0")/lib.sh"
cat | env A=b jq . && helper && kit-own
command -v rg && rg x
LOCAL_KEY=1 GH_TOKEN=${GH_TOKEN:-}; echo "$LOCAL_KEY"; echo run npm install`,
		"hooks/lib.sh": "helper() { gh api; }",
		"bin/kit-own":  "#!/usr/bin/env ruby\n",
	})
	assertUses(t, found.Programs, "yq :0 true", "jq hooks/run:3 true", "ruby bin/kit-own:1 true", "gh hooks/lib.sh:1 true")
	assertUses(t, found.Secrets, "GH_TOKEN hooks/run:5 true")
	assertUses(t, found.OwnFolder)
}

func TestDeclaredPython(t *testing.T) {
	declared := DeclaredPython(files{
		"requirements.txt": "\ufeffPyYAML == 6.0.3  # config\r\n\r\n-r more.txt\r\nhttpx[http2]>=0.27, <1 \\\r\n  --hash=sha256:00\r\n" +
			"git+https://u:hunter2@example.com/x\r\n--index-url https://example.com\r\ntomli; python_version < \"3.11\"",
		"more.txt":                  "-r requirements.txt\nrich",
		"server/pyproject.toml":     "[project]\nrequires-python = '>=3.10'\ndependencies = ['pyyaml==5.4', 'rich']",
		"skills/s/run.py":           "# /// script\n# requires-python = \">=3.12\"\n# dependencies = [\n#   \"pypdf<6\",\n# ]\n# ///\n",
		"examples/requirements.txt": "flask",
	}.set())
	var got []string
	for _, requirement := range declared.Requirements {
		got = append(got, requirement.Text)
	}
	if diff := cmp.Diff([]string{"PyYAML==6.0.3", "rich", "httpx[http2]>=0.27,<1", `tomli; python_version < "3.11"`, "pypdf<6"}, got); diff != "" {
		t.Error(diff)
	}
	skipped := strings.Join(declared.Skipped, "\n")
	if declared.Version != "3.12" || len(declared.Skipped) != 3 || !strings.Contains(skipped, "pyyaml==5.4") || strings.Contains(skipped, "hunter2") {
		t.Errorf("%+v", declared)
	}
}

func TestOnlyPackagesOfARegistryAreInstalled(t *testing.T) {
	const plain = `{"dependencies": {"a": "^1.0.0 || 2.x", "b": "npm:@s/c@1", "d": "latest", "e": ""}}`
	for want, content := range map[string]files{
		"<nil>":                    {"package.json": "\ufeff" + plain, "package-lock.json": `{"packages": {}}`},
		"the payload has no":       {},
		"cannot be read":           {"package.json": "{"},
		"has workspaces":           {"package.json": `{"workspaces": ["a"]}`},
		"takes a from":             {"package.json": `{"dependencies": {"a": "owner/repo"}}`},
		"takes b from":             {"package.json": `{"devDependencies": {"b": "file:../b"}}`},
		"is not JSON":              {"package.json": plain, "package-lock.json": "<<<<<<< HEAD"},
		"package-lock.json takes":  {"package.json": plain, "package-lock.json": `{"resolved": "git+ssh://git@example.com/x"}`},
		"bun.lock takes a package": {"package.json": plain, "bun.lock": `{"x": ["x@github:o/x#1"],}`},
	} {
		if _, err := ReadProject(content.set(), "."); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAWorkspacesMemberIsNotFetchedFromARegistry(t *testing.T) {
	payload := files{
		"package.json":                `{"workspaces": ["packages/*"]}`,
		"packages/core/package.json":  `{"name": "kit-core", "dependencies": {"yaml": "^2.0.0"}}`,
		"packages/hooks/package.json": `{"dependencies": {"kit-core": "*"}}`,
	}.set()
	if _, err := ReadProject(payload, "packages/hooks"); !strings.Contains(fmt.Sprint(err), "takes kit-core from its workspace") {
		t.Errorf("got %v", err)
	}
	if _, err := ReadProject(payload, "packages/core"); err != nil {
		t.Error(err)
	}
}
