//go:build long

package acceptance

import (
	"path/filepath"
	"testing"

	"dshgen/generator/internal/hosttest"
)

// TestAlphaSolve runs the port in one web profile, which it boots twice: before a crash and after it.
func TestAlphaSolve(t *testing.T) {
	t.Parallel()
	f := &alphaHost{home: hosttest.Web(t, buildAlphaSolve(t, hosttest.Default())), python: sympyPython}
	f.holdGenerators()
	f.start(stallDriver, clockDriver)
	t.Run("browser", f.browser)
	t.Run("presets", f.presets)
	t.Run("refusals", f.refusals)
	t.Run("working directory", f.workingDirectory)
	t.Run("earlier records", f.earlierRecords)
	t.Run("verification", f.verification)
	t.Run("one winner", f.oneWinner)
	t.Run("sixteen workers", f.sixteenWorkers)
	t.Run("changed files", f.changedFiles)
	t.Run("failures", f.failures)
	t.Run("step limit", f.stepLimit)
	t.Run("python", f.pythonSession)
	f.assertClean(t)
	t.Run("silent curator", f.silentCurator)

	// The second DSH is given a Python that is not there until the set-up test puts it there.
	f.python = filepath.Join(t.TempDir(), "python")
	t.Run("crash", f.crash)
	t.Run("set-up", f.setUp)
	t.Run("unload", f.unload)
}
