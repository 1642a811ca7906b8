//go:build unix

package generator

import (
	"os"
	"path/filepath"
	"testing"

	"dshgen/generator/internal/feature"
)

func TestAProgramIsInstalledIfItIsOnPathAndNewEnough(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "snake"), []byte("#!/bin/sh\necho Snake 3.9.2rc1\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	for program, want := range map[feature.Program]bool{
		{Name: "snake"}: true, {Name: "snake", Oldest: "3.9"}: true, {Name: "snake", Oldest: "3.10"}: false,
		{Name: "absent"}: false, {Name: "absent", Oldest: "1"}: false,
	} {
		if got := isInstalled(t.Context(), program); got != want {
			t.Errorf("%+v gave %v", program, got)
		}
	}
}
