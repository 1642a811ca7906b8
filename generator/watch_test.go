package generator

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dshgen/generator/internal/source/sourcetest"
)

func TestWatchRebuildsAndSurvivesErrors(t *testing.T) {
	const good = "spec: 1\npackage: {name: dsh-kit, license: MIT}\nsource: {path: ../plugin, dialect: claude}\n"
	dir := sourcetest.Folder(t, sourcetest.Files{"kit/port.yaml": "spec: [", "plugin/commands/go.md": "Go."})
	out := filepath.Join(dir, "kit", "out")
	ctx, stop := context.WithCancel(t.Context())
	results, ended := make(chan *Result, 100), make(chan error)
	go func() {
		ended <- Watch(ctx, filepath.Join(dir, "kit"), Options{Out: out}, func(r *Result) { results <- r })
	}()

	// await passes over builds that saw a file half written.
	await := func(what string, holds func(*Result) bool) {
		t.Helper()
		for {
			select {
			case result := <-results:
				if holds(result) {
					return
				}
			case <-time.After(time.Minute):
				t.Fatalf("no build with %s", what)
			}
		}
	}
	ships := func(file, text string) func(*Result) bool {
		return func(*Result) bool {
			data, _ := os.ReadFile(filepath.Join(out, "kit", "documents", file))
			return strings.Contains(string(data), text)
		}
	}
	await("an error", func(r *Result) bool { return r.Diagnostics.Failed() })
	sourcetest.Write(t, dir, sourcetest.Files{"kit/port.yaml": good})
	await("the mended spec", ships("commands/go.md", "Go."))
	for _, body := range []string{"First.", "Second."} {
		sourcetest.Write(t, dir, sourcetest.Files{"plugin/skills/new/SKILL.md": "---\ndescription: New.\n---\n" + body})
		await("a skill in a new folder", ships("skills/new.md", body))
	}

	time.Sleep(time.Second)
	settled := len(results)
	time.Sleep(time.Second)
	if len(results) != settled {
		t.Error("a build's own output starts another")
	}
	stop()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
