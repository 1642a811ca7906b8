//go:build long

package source_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/spec"
	"dshgen/generator/internal/testenv"
)

// The two versions report what they packed in different forms.
func TestNPM(t *testing.T) {
	testenv.Program(t, "npm")
	for _, version := range []string{"11.19.1", "12.2.3"} {
		t.Run(version, func(t *testing.T) {
			tools, err := host.NPM(t.Context(), version)
			if err != nil {
				testenv.Skip(t, "%v", err)
			}
			t.Setenv("PATH", tools.String()+string(os.PathListSeparator)+os.Getenv("PATH"))
			if printed, err := exec.CommandContext(t.Context(), "npm", "--version").Output(); strings.TrimSpace(string(printed)) != version {
				t.Fatalf("the npm on PATH is %s (%v)", printed, err)
			}
			checkNPM(t)
		})
	}
}

func checkNPM(t *testing.T) {
	t.Setenv("GEN_CACHE", t.TempDir())
	registry := sourcetest.NewRegistry(t, "@acme/kit")
	ran := filepath.ToSlash(filepath.Join(t.TempDir(), "ran"))
	content := files{
		"package.json": `{"name":"@acme/kit","version":"1.0.0","scripts":{"prepack":"echo > ` + ran + `","prepare":"echo > ` + ran + `"}}`,
		"bin/run":      "#!/bin/sh",
	}
	integrity := registry.Publish("1.0.0", content)

	pin, err := source.ResolveNPM(t.Context(), "@acme/kit", "")
	if want := (source.Pin{NPM: "@acme/kit@1.0.0", Integrity: integrity}); err != nil || pin != want {
		t.Fatalf("resolved %+v, %v", pin, err)
	}
	asked := request(spec.Source{NPM: pin.NPM, Integrity: pin.Integrity})
	if got := open(t, asked).Origin; got != (source.Origin{Kind: "npm", NPM: pin.NPM, Integrity: integrity, Pinned: true}) {
		t.Errorf("origin %+v", got)
	}
	if _, err := os.Stat(ran); err == nil {
		t.Error("a script of the package ran")
	}
	opened, problems := source.Open(t.Context(), request(spec.Source{NPM: pin.NPM}))
	if len(problems) != 1 || !strings.Contains(problems[0].Hint, integrity) || opened.Origin.Pinned {
		t.Errorf("with no integrity: %v", problems)
	}

	other := registry.Publish("2.0.0", files{"../escape": ""})
	refused(t, request(spec.Source{NPM: pin.NPM, Integrity: other}), "source-integrity")
	refused(t, request(spec.Source{NPM: "@acme/kit@2.0.0", Integrity: other}), "source-path")
	refused(t, request(spec.Source{NPM: "@acme/kit@3.0.0"}), "source-missing")

	registry.Close()
	wantFiles(t, open(t, asked).Plugin, content)
	if problem := refused(t, request(spec.Source{NPM: "absent@1.0.0"}), "source-fetch"); !problem.Environment {
		t.Errorf("%+v", problem)
	}
}
