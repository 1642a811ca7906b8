package release

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// scripted stands in for gen, so that each exit code can be tested. TestInstalledBinary runs the real one.
func scripted(t *testing.T, out string, buildCode int, verdicts map[string]int) Gen {
	return func(ctx context.Context, args ...string) (int, error) {
		if _, err := Read(out); err == nil {
			t.Errorf("an index is on offer during gen %s", args[0])
		}
		if args[0] == "verify" {
			name := filepath.Base(args[1])
			if want := "--dsh for-" + name; strings.Join(args[2:], " ") != want {
				t.Errorf("%s is verified with %q", name, args[2:])
			}
			return verdicts[name], nil
		}
		var packages []Package
		for name := range verdicts {
			packages = append(packages, Package{Name: name, Target: "for-" + name, Asset: asset(t, out, name)})
		}
		return buildCode, Write(ctx, out, packages, nil)
	}
}

func TestAssembleKeepsOnlyWhatDidNotFail(t *testing.T) {
	out := t.TempDir()
	asset(t, out, "gen-linux-amd64")
	gen := scripted(t, out, exitEnvironment, map[string]int{"good": exitDone, "broken": exitFailed, "no-host": exitEnvironment})
	outcome, err := Assemble(t.Context(), Plan{Gen: gen, Out: out, Binaries: []string{"gen-linux-amd64"}})
	must(t, err)
	want := Outcome{Incomplete: true, Verified: []string{"good"}, Unverified: []string{"no-host"}, Rejected: []string{"broken"}}
	if diff := cmp.Diff(want, outcome); diff != "" {
		t.Error(diff)
	}

	index, err := Read(out)
	must(t, err)
	verified := map[string]bool{}
	for _, p := range index.Packages {
		verified[p.File] = p.Verified
	}
	if diff := cmp.Diff(map[string]bool{"good": true, "no-host": false}, verified); diff != "" {
		t.Error(diff)
	}
	if sums := readFile(t, out, SumsFile); strings.Contains(sums, "broken") || !strings.Contains(sums, "  gen-linux-amd64\n") {
		t.Errorf("checksums:\n%s", sums)
	}
	if _, err := os.Stat(filepath.Join(out, "broken")); err == nil {
		t.Error("the tarball that failed is still there")
	}
}

func TestAssembleGoesOnPastAPortThatFails(t *testing.T) {
	out := t.TempDir()
	outcome, err := Assemble(t.Context(), Plan{Gen: scripted(t, out, exitFailed, map[string]int{"good": exitDone}), Out: out})
	must(t, err)
	if diff := cmp.Diff(Outcome{BuildFailed: true, Verified: []string{"good"}}, outcome); diff != "" {
		t.Error(diff)
	}
}

func TestAssembleLeavesNoIndexWithoutAVerdict(t *testing.T) {
	for name, verdicts := range map[string]map[string]int{"nothing built": nil, "gen verify misused": {"a": 2}} {
		out := t.TempDir()
		must(t, Write(t.Context(), out, []Package{{Name: "earlier", Verified: true}}, nil))
		if _, err := Assemble(t.Context(), Plan{Gen: scripted(t, out, exitDone, verdicts), Out: out}); err == nil {
			t.Errorf("%s: no error", name)
		}
		if _, err := Read(out); err == nil {
			t.Errorf("%s: an index is left", name)
		}
	}
}

func TestABadPlanIsRefusedBeforeAnythingIsBuilt(t *testing.T) {
	foreign := t.TempDir()
	asset(t, foreign, MarketFile)
	for mention, plan := range map[string]Plan{
		"not an npm name":        {Self: &Self{Name: "My Gen"}},
		"platform is unknown":    {Self: &Self{Name: "gen"}, Binaries: []string{"gen"}},
		"with no user":           {Market: &Market{Registry: "https://me:secret@registry.example.invalid/"}},
		"gen did not write this": {Market: &Market{}, Out: foreign},
	} {
		if _, err := Assemble(t.Context(), plan); err == nil || !strings.Contains(err.Error(), mention) || strings.Contains(err.Error(), "secret") {
			t.Errorf("wanted %q, got %v", mention, err)
		}
	}
	must(t, withdraw(foreign))
	if readFile(t, foreign, MarketFile) != MarketFile {
		t.Error("someone else's market index has changed")
	}
}
