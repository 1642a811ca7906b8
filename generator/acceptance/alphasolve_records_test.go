package acceptance

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
)

// alphaRecords is a workspace as version 0.1.0 of the port left it when DSH was killed, without its lock. One result
// was delivered, one was reserved by a wait, one worker was running, and the curator had two tasks. It stands for what
// users have stored, so it is never regenerated.
const alphaRecords = "testdata/alphasolve/crashed-run"

type alphaIndex struct {
	Workers []map[string]any
	Runs    []map[string]any
}

func (f *alphaHost) earlierRecords(t *testing.T) {
	f.holdGenerators()
	s := newAlphaSession(t, f.dsh, "", nil)
	if err := os.Remove(filepath.Join(s.work, "problem.md")); err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(s.work, os.DirFS(alphaRecords)); err != nil {
		t.Fatal(err)
	}
	// The panel's index belongs to a session, so this session gets a copy of it.
	index, library := ".alphasolve/workflows/"+s.ID+".json", s.read("verified_propositions/*")
	owner := fromJSON[struct{ SessionID string }](t, s.read(".alphasolve/state.json")).SessionID
	s.write(index, strings.ReplaceAll(s.read(".alphasolve/workflows/*.json"), owner, s.ID))
	stored := fromJSON[alphaIndex](t, s.read(index))

	answer := s.activate()
	alphaEqual(t, "the activation", answer, alphaAnswer{Activated: true, Resumed: true, Capacity: 3})
	rejected := s.waitFor(map[string]string{"42849bf2": "rejected", "ef773ce7": "interrupted"}).Completed[0]
	alphaEqual(t, "the reserved result", rejected.FailureStage+": "+rejected.Reason, "generator: The generator wrote no proposition.")
	s.call("stop", host.Args{})

	curated := s.requestsOf("curator")
	tasks := curated[len(curated)-1].UserText()
	alphaEqual(t, "the curator's stored tasks", strings.Count(tasks, "Keep what is reusable"), 2)
	assertHas(t, tasks, "It is twice one.")
	alphaEqual(t, "the library", s.read("verified_propositions/*"), library)
	alphaEqual(t, "the backups", s.glob(".alphasolve/backups/*"), nil)

	for _, entry := range slices.Concat(stored.Workers, stored.Runs) {
		if entry["status"] == "running" {
			entry["status"] = "interrupted"
		}
	}
	kept := fromJSON[alphaIndex](t, s.read(index))
	alphaEqual(t, "the index's workers", kept.Workers, stored.Workers)
	alphaEqual(t, "the index's runs", kept.Runs[:len(stored.Runs)], stored.Runs)
}
