//go:build long

package release_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/otiai10/copy"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/release"
)

// foreignBinary stands for the platforms that are not this one.
const foreignBinary = "gen-aix-ppc64"

// makeRelease runs the real gen on three ports, of which one works, and returns the output folder.
func makeRelease(t *testing.T, gen, registry string) string {
	dir := t.TempDir()
	spec := func(name string) string {
		return "spec: 1\ndsh: auto\nhost: {entry: host.ts}\npackage: {name: dsh-" + name + ", license: MIT,\n" +
			"  title: {en: Sound, zh: 完好}, description: It works., repository: 'git+https://example.invalid/acme/ports.git'}\n"
	}
	writeFiles(t, dir, map[string]string{
		"specs/sound/port.yaml": spec("sound"), "specs/sound/host.ts": "export function apply() {}\n",
		"specs/throws/port.yaml": spec("throws"), "specs/throws/host.ts": "export function apply() { throw new Error('broken') }\n",
		"specs/unbuildable/port.yaml": spec("unbuildable"),
		"out/" + foreignBinary:        "not a program",
	})
	plan := release.Plan{
		Out: filepath.Join(dir, "out"), Binaries: []string{genName(), foreignBinary},
		Self:   &release.Self{Name: "@acme/gen", Version: "1.2.3", Licence: []byte("MIT License\n")},
		Market: &release.Market{Title: "Acme", Registry: registry, Time: time.Unix(1_700_000_000, 0)},
		Gen: func(ctx context.Context, args ...string) (int, error) {
			run := exec.CommandContext(ctx, gen, args...)
			run.Dir, run.Stdout, run.Stderr = dir, t.Output(), t.Output()
			err := run.Run()
			if exit, ok := errors.AsType[*exec.ExitError](err); ok {
				return exit.ExitCode(), nil
			}
			return 0, err
		},
	}
	check(t, copy.Copy(gen, filepath.Join(plan.Out, genName())))

	outcome, err := release.Assemble(t.Context(), plan)
	check(t, errors.Join(err, outcome.MarketFault))
	want := release.Outcome{
		BuildFailed: true, Verified: []string{"dsh-sound-0.1.0.tgz"}, Rejected: []string{"dsh-throws-0.1.0.tgz"}, MarketCheckedBy: dsh.NewestTested(),
	}
	if diff := cmp.Diff(want, outcome); diff != "" {
		t.Error(diff)
	}
	index, err := release.Read(plan.Out)
	check(t, err)
	listed := []release.Package{{
		Port: "sound", Name: "dsh-sound", Version: "0.1.0", Target: dsh.NewestTested(), Auto: true, DistTag: "latest",
		License: "MIT", Verified: true,
	}}
	if diff := cmp.Diff(listed, index.Packages, cmpopts.IgnoreTypes(release.Asset{})); diff != "" {
		t.Error(diff)
	}
	// This checks each digest in the index against its file.
	attached, err := release.Attachments(plan.Out)
	if err != nil || len(attached) != 10 {
		t.Errorf("wanted two indexes, the checksums, a port, two binaries, their licences and three npm packages; got %q, %v", attached, err)
	}
	return plan.Out
}

func checkMarket(t *testing.T, out, registry string) {
	text, err := os.ReadFile(filepath.Join(out, release.MarketFile))
	check(t, err)
	var got, want struct{ Plugins []map[string]any }
	check(t, json.Unmarshal(text, &got))
	check(t, json.Unmarshal([]byte(`{"plugins": [{
		"name": "dsh-sound", "title": {"en": "Sound", "zh": "完好"}, "description": {"en": "It works.", "zh": "It works."},
		"icon": "data:image/svg+xml", "repository": {"url": "https://example.invalid/acme/ports.git"},
		"versions": [{
			"version": "0.1.0", "publishTimestamp": 1700000000,
			"engines": {"dsh": "^`+dsh.NewestTested()+`"}, "source": {"type": "npm", "registry": "`+registry+`"}
		}]
	}]}`), &want))
	withoutData := cmpopts.AcyclicTransformer("withoutData", func(value string) string { return strings.Split(value, ";base64,")[0] })
	if diff := cmp.Diff(want, got, withoutData); diff != "" {
		t.Error(diff)
	}

	broken := bytes.Replace(text, []byte(`"npm"`), []byte(`"tarball"`), 1)
	_, err = hosttest.Release(dsh.NewestTested()).Host(t).CheckMarketIndex(t.Context(), broken)
	if err == nil || !strings.Contains(err.Error(), "$.plugins[0].versions[0].source.type") {
		t.Errorf("DSH's reader said of a broken index: %v", err)
	}
	if checked, err := hosttest.Release(hosttest.Oldest()).Host(t).CheckMarketIndex(t.Context(), broken); checked || err != nil {
		t.Errorf("a DSH with no market gave %v, %v", checked, err)
	}
}
