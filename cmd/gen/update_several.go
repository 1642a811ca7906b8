package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator"
)

// updatesAtOnce does not follow the number of cores, as an update mostly waits for a server.
const updatesAtOnce = 4

// updatesOutput is what --json prints for several ports, and for --all.
type updatesOutput struct {
	OK      bool           `json:"ok"`
	Results []updateOutput `json:"results"`
}

// updateRefs is portRefs, but --all never means the ports inside the binary, which cannot be changed.
func updateRefs(args []string, all bool, dir, source string) ([]string, error) {
	if !all || len(args) > 0 {
		return portRefs(args, all, source)
	}
	specs, _ := fs.Glob(os.DirFS(dir), "*/port.yaml") // Glob fails only on a bad pattern.
	if len(specs) == 0 {
		return nil, fmt.Errorf("there is no <port>/port.yaml under %s; name the ports' folder with --dir", shellPath(dir))
	}
	for i, spec := range specs {
		specs[i] = filepath.Join(dir, filepath.Dir(spec))
	}
	return portRefs(specs, false, source)
}

// updateSeveral reports each port as soon as it and those before it are done. One failure stops no other.
func updateSeveral(ctx context.Context, c *console, refs []string, options generator.UpdateOptions, asJSON bool) error {
	var results []updateOutput
	var outcome error
	for _, pending := range startUpdates(ctx, c, distinctSpecs(refs), options) {
		result := <-pending
		code := reportUpdate(c, result, options.Check)
		if outcome == nil || errors.Is(code, exitInput) {
			outcome = code
		}
		results = append(results, updateOutput{OK: code == nil, UpdateResult: result})
		switch {
		case asJSON:
		case stateOf(result) == updateFailed:
			c.printf("%s: failed", printable(result.Port))
		default:
			printUpdate(c, result)
		}
	}
	if asJSON {
		c.printJSON(updatesOutput{OK: outcome == nil, Results: results})
	} else {
		c.printf("%s: %s.", counted(len(results), "port"), tallyUpdates(results))
	}
	return outcome
}

// startUpdates begins the updates in order, and returns a channel for each one's result.
func startUpdates(ctx context.Context, c *console, refs []string, options generator.UpdateOptions) []chan *generator.UpdateResult {
	pending := make([]chan *generator.UpdateResult, len(refs))
	queue := make(chan int, len(refs))
	for i := range refs {
		pending[i] = make(chan *generator.UpdateResult, 1)
		queue <- i
	}
	close(queue)
	for range updatesAtOnce {
		go func() {
			for i := range queue {
				own := options
				own.Progress = func(step string) { c.progress(fmt.Sprintf("[%d/%d] %s: %s", i+1, len(refs), refs[i], step)) }
				own.Progress("looking for a newer state")
				pending[i] <- updateRef(ctx, refs[i], own)
			}
		}()
	}
	return pending
}

// distinctSpecs leaves out a second name for one spec file, as two updates of it would race.
func distinctSpecs(refs []string) []string {
	var seen []os.FileInfo
	return slices.DeleteFunc(slices.Clone(refs), func(ref string) bool {
		port, err := generator.Load(ref)
		if err != nil {
			return false
		}
		file, err := os.Stat(port.Summary().Spec)
		if err != nil {
			return false // A built-in port has no file, and is never written.
		}
		repeated := slices.ContainsFunc(seen, func(other os.FileInfo) bool { return os.SameFile(file, other) })
		seen = append(seen, file)
		return repeated
	})
}

// updateState is what became of a port, in the words of the closing line.
type updateState string

const (
	updateMoved       updateState = "moved"
	updateMovedBroken updateState = "moved with errors"
	updateDrifted     updateState = "drifted"
	updateCurrent     updateState = "up to date"
	updateUnpinned    updateState = "with no pin"
	updateFailed      updateState = "failed"
)

func stateOf(result *generator.UpdateResult) updateState {
	switch failed := result.Diagnostics.Failed(); {
	case result.Updated && failed:
		return updateMovedBroken
	case result.Updated:
		return updateMoved
	case failed && !result.Drift:
		return updateFailed
	case result.Drift:
		return updateDrifted
	case result.To == "":
		return updateUnpinned
	default:
		return updateCurrent
	}
}

// tallyUpdates counts the ports by state, as "2 moved, 1 failed".
func tallyUpdates(results []updateOutput) string {
	counts := map[updateState]int{}
	for _, result := range results {
		counts[stateOf(result.UpdateResult)]++
	}
	var parts []string
	for _, state := range []updateState{updateMoved, updateMovedBroken, updateDrifted, updateCurrent, updateUnpinned, updateFailed} {
		if counts[state] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[state], state))
		}
	}
	return strings.Join(parts, ", ")
}
