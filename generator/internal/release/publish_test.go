//go:build long

package release_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/release"
)

// buildKit builds a port for every line, and marks the tarballs for the given releases as verified.
func buildKit(t *testing.T, verified ...string) string {
	t.Helper()
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{
		"port.yaml":                    "spec: 1\npackage: {name: '@acme/dsh-kit', version: 1.0.0, license: MIT}\nsource: {path: plugin}\n",
		"plugin/skills/greet/SKILL.md": "---\nname: greet\ndescription: Greets.\n---\nSay hello from the registry.\n",
		"plugin/LICENSE":               "MIT License\n",
	})
	port, err := generator.Load(dir)
	check(t, err)
	options := generator.Options{Out: t.TempDir(), DSH: "all"}
	result, err := generator.Build(t.Context(), port, options)
	check(t, err)
	check(t, generator.WriteIndex(t.Context(), []*generator.Result{result}, options))

	index, err := release.Read(options.Out)
	check(t, err)
	for i := range index.Packages {
		index.Packages[i].Verified = slices.Contains(verified, index.Packages[i].Target)
		index.Packages[i].Private = index.Packages[i].Target == "0.2.2-rc.5"
	}
	check(t, release.Write(t.Context(), options.Out, index.Packages, nil))
	return options.Out
}

func publish(t *testing.T, out string) map[string]string {
	t.Helper()
	done, err := release.Publish(hosttest.Context(t), out, "")
	check(t, err)
	skipped := map[string]string{}
	for _, p := range done {
		skipped[p.Target] = p.Skipped
	}
	return skipped
}

// checkMovedTarget publishes the plain version again, as if the port's own release had changed since.
func checkMovedTarget(t *testing.T, out string) {
	t.Helper()
	index, err := release.Read(out)
	check(t, err)
	moved := index.Packages[0]
	moved.Target = "0.2.1-rc.2"
	check(t, release.Write(t.Context(), out, []release.Package{moved}, nil))
	if _, err := release.Publish(hosttest.Context(t), out, ""); err == nil || !strings.Contains(err.Error(), "raise package.version") {
		t.Errorf("a version that the registry has for another DSH gave %v", err)
	}
}

func roundTrip(t *testing.T, registry string) {
	out := buildKit(t, "0.1.0-rc.8", "0.1.7-rc.1", "0.2.2-rc.5")

	want := map[string]string{}
	for _, line := range generator.Lines() {
		want[line] = "it is not verified"
	}
	want["0.1.0-rc.8"], want["0.1.7-rc.1"], want["0.2.2-rc.5"] = "", "", "it is private"
	if diff := cmp.Diff(want, publish(t, out)); diff != "" {
		t.Error(diff)
	}
	removeTag(t, registry, "@acme/dsh-kit", "dsh-0.1.0-rc.8")
	if again := publish(t, out); again["0.1.0-rc.8"] != "the registry has this version" {
		t.Errorf("a second run gave %v", again)
	}
	checkMovedTarget(t, out)

	published := fetchPackument(t, registry, "@acme/dsh-kit")
	tags := map[string]string{"latest": "1.0.0", "dsh-0.1.0-rc.8": "1.0.0", "dsh-0.1.7-rc.1": "1.0.0-dsh-0.1.7-rc.1"}
	if diff := cmp.Diff(tags, published.Tags); diff != "" || len(published.Versions) != 2 {
		t.Errorf("%d versions; tags: %s", len(published.Versions), diff)
	}

	// The oldest release admits a build for any other, so one home can take both tags.
	home := hosttest.Release(hosttest.Oldest()).Home(t, host.Headless)
	for _, tag := range []string{"dsh-0.1.7-rc.1", "dsh-0.1.0-rc.8"} {
		_, err := home.Raw.AddSpecifiers(hosttest.Context(t), "@acme/dsh-kit@"+tag)
		check(t, err)
		installed, _ := generator.Inspect(home.PackageDir("@acme/dsh-kit"), "")
		if installed == nil || installed.Version != tags[tag] {
			t.Fatalf("%s installed %+v", tag, installed)
		}
	}
	run := home.Turn("greet me", host.Options{Model: host.Steps(host.Use("skill", host.Args{"name": "greet"}), host.Say("hello"))})
	run.AssertClean()
	requests := run.Requests()
	if loaded := fmt.Sprint(requests[len(requests)-1].LastResults()); !strings.Contains(loaded, "Say hello from the registry.") {
		t.Errorf("the skill came back as %s", loaded)
	}
}
