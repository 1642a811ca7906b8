//go:build unix

package release

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/testenv"
)

var acme = Self{Name: "@acme/gen", Version: "1.2.3", Repository: "https://example.invalid/acme/gen", Licence: []byte("MIT License\n"), Licences: []byte("Theirs\n")}

// unpack puts packages where npm would, and returns that node_modules.
func unpack(t *testing.T, out string, packages []SelfPackage) string {
	t.Helper()
	modules := filepath.Join(t.TempDir(), "node_modules")
	for _, p := range packages {
		dir := filepath.Join(modules, p.Name)
		must(t, os.MkdirAll(dir, 0o755))
		must(t, exec.Command("tar", "-xzf", filepath.Join(out, p.File), "--strip-components=1", "-C", dir).Run())
	}
	return modules
}

func TestEachBinaryGetsAnOptionalPackage(t *testing.T) {
	out := t.TempDir()
	binaries := []Asset{asset(t, out, "gen-darwin-arm64"), asset(t, out, "gen-windows-amd64.exe")}
	packages, err := acme.pack(t.Context(), out, binaries)
	must(t, err)
	modules := unpack(t, out, packages)

	for name, fields := range map[string]string{
		"@acme/gen": `{"type": "module", "bin": {"gen": "gen.js"},
			"optionalDependencies": {"@acme/gen-darwin-arm64": "1.2.3", "@acme/gen-win32-x64": "1.2.3"}}`,
		"@acme/gen-darwin-arm64": `{"os": ["darwin"], "cpu": ["arm64"], "preferUnplugged": true}`,
		"@acme/gen-win32-x64":    `{"os": ["win32"], "cpu": ["x64"], "preferUnplugged": true}`,
	} {
		var got map[string]any
		must(t, json.Unmarshal([]byte(readFile(t, modules, name+"/package.json")), &got))
		want := map[string]any{
			"name": name, "version": "1.2.3", "license": "MIT", "description": got["description"],
			"repository": map[string]any{"type": "git", "url": acme.Repository},
		}
		must(t, json.Unmarshal([]byte(fields), &want))
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
	if readFile(t, modules, "@acme/gen-win32-x64/bin/gen.exe") != "gen-windows-amd64.exe" || readFile(t, modules, "@acme/gen/LICENSE") != "MIT License\n" {
		t.Error("a package holds the wrong bytes")
	}
	if readFile(t, modules, "@acme/gen-darwin-arm64/"+LicencesFile) != "Theirs\n" {
		t.Error("a binary's package lacks the licences of its libraries")
	}
	again, err := acme.pack(t.Context(), out, binaries)
	must(t, err)
	if diff := cmp.Diff(packages, again); diff != "" {
		t.Errorf("packing again: %s", diff)
	}
}

func TestLauncher(t *testing.T) {
	node, out, binary := testenv.Program(t, "node"), t.TempDir(), "gen-"+runtime.GOOS+"-"+runtime.GOARCH
	must(t, os.WriteFile(filepath.Join(out, binary), []byte("#!/bin/sh\ntrap 'exit 9' TERM\nprintf '<%s>' \"$@\"; echo\nread -r line\necho \"$line\"\nexit 7\n"), 0o644))
	described, err := describe(out, binary)
	must(t, err)
	packages, err := acme.pack(t.Context(), out, []Asset{described})
	must(t, err)
	launcher := func(modules string, nodeFlags ...string) *exec.Cmd {
		return exec.CommandContext(t.Context(), node, append(nodeFlags, filepath.Join(modules, acme.Name, launcherFile), "a b", "--$HOME")...)
	}
	expect := func(run *exec.Cmd, code int, text string) {
		t.Helper()
		run.Stdin = strings.NewReader("typed\n")
		if printed, _ := run.CombinedOutput(); run.ProcessState.ExitCode() != code || !strings.HasPrefix(string(printed), text) {
			t.Errorf("wanted exit %d and %q; got exit %d and %q", code, text, run.ProcessState.ExitCode(), printed)
		}
	}
	modules := unpack(t, out, packages)
	expect(launcher(modules), 7, "<a b><--$HOME>\ntyped\n")
	expect(launcher(modules, "--import=data:text/javascript,delete process.execve"), 7, "<a b><--$HOME>\ntyped\n")
	expectSignalArrives(t, launcher(modules))

	expect(launcher(modules, "--import=data:text/javascript,Object.defineProperty(process,'arch',{value:'mips'})"), 3, "gen: @acme/gen 1.2.3 has no binary for ")
	platform := filepath.Join(modules, packages[0].Name)
	must(t, os.Chmod(filepath.Join(platform, "bin", "gen"), 0o644))
	expect(launcher(modules), 3, "gen: /")
	must(t, os.WriteFile(filepath.Join(platform, "package.json"), []byte(`{"version": "1.0.0"}`), 0o644))
	expect(launcher(modules), 3, "gen: "+packages[0].Name+" is at 1.0.0")
	must(t, os.RemoveAll(platform))
	expect(launcher(modules), 3, "gen: the package "+packages[0].Name+", which holds the binary, is not installed")
}

func expectSignalArrives(t *testing.T, run *exec.Cmd) {
	t.Helper()
	_, err := run.StdinPipe()
	must(t, err)
	stdout, err := run.StdoutPipe()
	must(t, err)
	must(t, run.Start())
	_, err = bufio.NewReader(stdout).ReadString('\n')
	must(t, err)
	must(t, run.Process.Signal(syscall.SIGTERM))
	if _ = run.Wait(); run.ProcessState.ExitCode() != 9 {
		t.Errorf("the binary did not get the signal: %v", run.ProcessState)
	}
}
