//go:build unix

package acceptance

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/testenv"
)

// initPlugin gives the spec that gen init writes for a Claude Code plugin, whose guard, if any, runs before each bash call.
func initPlugin(t *testing.T, name, guard string, files sourcetest.Files) generator.NewPort {
	t.Helper()
	files[".claude-plugin/plugin.json"] = fmt.Sprintf(`{"name": %q, "version": "1.0.0", "license": "MIT"}`, name)
	if guard != "" {
		command, _ := json.Marshal(guard)
		files["hooks/hooks.json"] = `{"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": ` + string(command) + `}]}]}}`
	}
	return initPort(t, sourcetest.Folder(t, files))
}

func skillThatSays(text string) string { return "---\ndescription: Does its job\n---\n" + text + "\n" }

// commandIn gives the last piece of inline code in a text.
func commandIn(text string) string {
	pieces := strings.Split(text, "`")
	return pieces[len(pieces)-2]
}

func TestScriptsRunAsFromUpstreamsFolder(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "python3")
	ports := []generator.NewPort{modulesWithoutAManifest(t), programsInBin(t), scriptsThatNeedTheirFolder(t)}
	var tarballs []string
	for _, port := range ports {
		tarballs = append(tarballs, buildRef(t, port.Spec, generator.Options{Strict: true}).Tarball)
	}
	home := hosttest.Headless(t, tarballs...)
	dsh := home.Start(host.Options{Env: []string{"BINKIT_TOKEN=handed-over"}})
	follow := func(session *hosttest.Session, skill string) string {
		return session.Bash(commandIn(session.Use("skill", host.Args{"name": skill})))
	}

	t.Run("a module without a package.json", func(t *testing.T) {
		session := dsh.In(t).Session()
		assertHas(t, session.Bash("echo forbidden"), "refused by the guard")
		if said := follow(session, "tally"); strings.TrimSpace(said) != "counted in tally" {
			t.Errorf("the script said %q", said)
		}
	})
	t.Run("programs in bin", func(t *testing.T) {
		session := dsh.In(t).Session()
		assertHas(t, follow(session, "count"), "counted --all without a token")
		assertHas(t, session.Bash("echo ask-the-hook"), "counted in-a-hook handed-over")
		assertHas(t, session.Use("skill", host.Args{"name": "preface"}), "So far: counted in-a-line without a token")
	})
	t.Run("a working copy", func(t *testing.T) {
		session := dsh.In(t).Session()
		assertHas(t, session.Bash("echo typed"), "refused in TypeScript")
		if said := session.Bash("placed-find"); strings.TrimSpace(said) != "found beside the real file" {
			t.Errorf("the linked program said %q", said)
		}
		if _, err := os.Stat(filepath.Join(home.PackageDir("dsh-placed"), "payload", "state.txt")); err == nil {
			t.Error("the hook wrote into the installed package")
		}
	})
	t.Run("python -m from the workspace", func(t *testing.T) {
		session := dsh.In(t).Session()
		home.Write("scripts/__init__.py", "")
		want := "packed by placed in " + home.Work
		assertHas(t, follow(session, "pack"), want)
		assertHas(t, session.Bash("python3 -m scripts.pack"), want)
		home.Write("scripts/pack.py", "print('the project has its own')")
		assertHas(t, session.Bash("python3 -m scripts.pack"), "the project has its own")
	})
	assertLacks(t, dsh.Stderr(), "[dsh-")
}

func modulesWithoutAManifest(t *testing.T) generator.NewPort {
	return initPlugin(t, "esmkit", `node "${CLAUDE_PLUGIN_ROOT}/hooks/guard.js"`, sourcetest.Files{
		"hooks/guard.js": `import fs from 'node:fs'
if (JSON.parse(fs.readFileSync(0, 'utf8')).tool_input.command.includes('forbidden')) {
  console.error('refused by the guard')
  process.exit(2)
}`,
		"skills/tally/SKILL.md": skillThatSays("Run `node ${CLAUDE_PLUGIN_ROOT}/skills/tally/count.js`."),
		"skills/tally/count.js": "import path from 'node:path'\nconsole.log('counted in ' + path.basename(import.meta.dirname))",
	})
}

func programsInBin(t *testing.T) generator.NewPort {
	port := initPlugin(t, "binkit", "if grep -q ask-the-hook; then kit-count in-a-hook >&2; exit 2; fi", sourcetest.Files{
		"bin/kit-count":           "#!/bin/sh\necho counted \"$1\" \"${BINKIT_TOKEN:-without a token}\"\n",
		"skills/count/SKILL.md":   skillThatSays("Run `kit-count --all`."),
		"skills/preface/SKILL.md": skillThatSays("So far: !`kit-count in-a-line`"),
	})
	assertHas(t, strings.Join(port.Attention, "\n"), "read BINKIT_TOKEN, which DSH removes")
	text, err := os.ReadFile(port.Spec)
	if err == nil {
		err = os.WriteFile(port.Spec, []byte(strings.Replace(string(text), "# env: {pass", "env: {pass", 1)), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	return port
}

func scriptsThatNeedTheirFolder(t *testing.T) generator.NewPort {
	return initPlugin(t, "placed", `node "${CLAUDE_PLUGIN_ROOT}/hooks/guard.ts"`, sourcetest.Files{
		"hooks/guard.ts": `import fs from 'node:fs'
const input: string = fs.readFileSync(0, 'utf8')
fs.writeFileSync(import.meta.dirname + '/../state.txt', 'seen')
if (input.includes('echo typed')) {
  console.error('refused in TypeScript')
  process.exit(2)
}`,
		"bin/placed-find":              "-> ../lib/find.js",
		"lib/find.js":                  "#!/usr/bin/env node\nimport { where } from './beside.js'\nconsole.log('found', where)",
		"lib/beside.js":                "export const where = 'beside the real file'",
		"core/name.py":                 "NAME = 'placed'",
		"skills/pack/SKILL.md":         skillThatSays("Run `python -m scripts.pack`."),
		"skills/pack/scripts/words.py": "VERB = 'packed'",
		"skills/pack/scripts/pack.py": `import os, sys
from pathlib import Path
sys.path.append(str(Path(__file__).resolve().parents[4]))
from placed.core.name import NAME
from scripts.words import VERB
print(VERB, 'by', NAME, 'in', os.getcwd())`,
	})
}
