package acceptance

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/otiai10/copy"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/testenv"
)

func TestInstallAgainRunsTheEditedCode(t *testing.T) {
	home := hosttest.UseAsLocal(t)
	dir := t.TempDir()
	if err := copy.Copy(testenv.Root(t, "specs/example"), dir); err != nil {
		t.Fatal(err)
	}
	original, err := os.ReadFile(filepath.Join(dir, "port.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	install := func(hostCode string) (*generator.Installation, error) {
		t.Helper()
		spec := string(original) + "host: {entry: host.ts}\nrequires: [jq]\n"
		for name, text := range map[string]string{"port.yaml": spec, "host.ts": "export function apply(): void { " + hostCode + " }"} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		port, err := generator.Load(dir)
		if err != nil {
			t.Fatal(err)
		}
		return generator.Install(t.Context(), port, generator.InstallOptions{Profile: host.Headless})
	}

	first, err := install(`console.log('before the edit')`)
	if err != nil || first.Replaced {
		t.Fatalf("%v: %+v", err, first.Verification)
	}
	if setup := strings.Join(first.Built.Setup, "\n"); !strings.Contains(setup, "jq") {
		t.Errorf("what is left to set up: %q", setup)
	}
	second, err := install(`console.log('after the edit')`)
	if err != nil || !second.Replaced || second.Built.Version != first.Built.Version {
		t.Fatalf("%v: %+v", err, second)
	}
	if _, err := os.Stat(first.Built.Tarball); err == nil {
		t.Error("the replaced tarball is still kept")
	}
	if third, err := install(`throw new Error('a bad edit')`); err == nil || third.Installed || third.Status != generator.Failed {
		t.Fatalf("a broken build gave %v: %+v", err, third.Verification)
	}

	dsh := home.Turn("hello", host.Options{})
	if stdout := dsh.Raw.Output().Stdout; !strings.Contains(stdout, "after the edit") || strings.Contains(stdout, "before the edit") {
		t.Errorf("DSH printed %q", stdout)
	}
	dsh.AssertClean()
}
