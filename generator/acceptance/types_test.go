package acceptance

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/testenv"
)

// typedPort writes a port's types, and links the packages that it is told to install, and no others.
func typedPort(t *testing.T, dir string) {
	t.Helper()
	port, err := generator.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	types, err := generator.WriteTypes(port)
	if err != nil {
		t.Fatal(err)
	}
	for _, wanted := range types.Packages {
		at := strings.LastIndex(wanted, "@")
		installed, link := testenv.NodeModule(t, wanted[:at]), filepath.Join(dir, "node_modules", wanted[:at])
		manifest, err := os.ReadFile(filepath.Join(installed, "package.json"))
		if err != nil {
			t.Fatal(err)
		}
		if version := fromJSON[struct{ Version string }](t, string(manifest)).Version; !strings.HasPrefix(version+".", wanted[at+1:]+".") {
			t.Errorf("authors are told to install %s, but the runtime is checked against %s", wanted, version)
		}
		if err := os.MkdirAll(filepath.Dir(link), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.Symlink(installed, link); err != nil {
			t.Fatal(err)
		}
	}
}

func typeErrors(t *testing.T, dir string) string {
	t.Helper()
	tsc := exec.CommandContext(t.Context(), testenv.Program(t, "node"), "node_modules/typescript/bin/tsc", "--build")
	tsc.Dir = dir
	output, err := tsc.CombinedOutput()
	if err != nil && len(output) == 0 {
		t.Fatal(err)
	}
	return string(output)
}

func TestTypesOfAScaffoldedPort(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my port")
	if _, err := generator.Init(t.Context(), "", generator.InitOptions{Dir: dir}); err != nil {
		t.Fatal(err)
	}
	typedPort(t, dir)
	if errors := typeErrors(t, dir); errors != "" {
		t.Error(errors)
	}
}

func TestTypesCatchMistakes(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(panelSpec)); err != nil {
		t.Fatal(err)
	}
	// Each directive is itself an error unless the line below it is one.
	for name, code := range map[string]string{
		"host/mistakes.ts": `import { type Config, type Port, serve } from 'dshgen/host'
import type { Api } from '../api.ts'
import prompt from './prompt.md'
import script from './script.py'
export function check(port: Port, { effort, tags, ratio, announce, log }: Config) {
  const right: ['low' | 'high', readonly string[], number, boolean, string, string] = [effort, tags, ratio, announce, log, prompt + script]
  // @ts-expect-error
  port.config.retrys
  // @ts-expect-error
  const text: string = port.config.retries
  // @ts-expect-error
  serve<Api>(port, { double: () => 'two', refuse() {} })
}`,
		"client/mistakes.tsx": `import type { Context } from '@deepseek-ai/cordis'
import { addToSlot, addWords, type ClientPort, hostCalls } from 'dshgen/client'
import type { Api } from '../api.ts'
import styles from './look.module.css'
export function check(ctx: Context, port: ClientPort) {
  addToSlot(ctx, 'conversation.view', { id: 'x' }, ({ sessionId }) => <p className={styles.x}>{sessionId}</p>)
  // @ts-expect-error
  addToSlot(ctx, 'conversation.view', { key: 'x' }, () => null)
  // @ts-expect-error
  addWords(ctx, port, { en: { yes: 'Yes' } })('no')
  // @ts-expect-error
  hostCalls<Api>(ctx, port)('double', { number: '2' })
}`,
		"host/unchecked.ts": `export const one: number = 'one'`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(code), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	typedPort(t, dir)
	errors := typeErrors(t, dir)
	if strings.Count(errors, "error TS") != 1 || !strings.Contains(errors, "host/unchecked.ts") {
		t.Errorf("want the one error that no directive expects, got:\n%s", errors)
	}
}
