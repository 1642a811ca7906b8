package generator

import (
	"context"
	"os/exec"
	"regexp"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/feature"
)

var versionNumber = regexp.MustCompile(`\d+(?:\.\d+){1,2}`)

func isOnPath(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

// isInstalled runs the program only if its version matters.
func isInstalled(ctx context.Context, program feature.Program) bool {
	if program.Oldest == "" {
		return isOnPath(program.Name)
	}
	printed, _ := exec.CommandContext(ctx, program.Name, "--version").Output() // One that fails prints no version.
	found, foundErr := semver.NewVersion(string(versionNumber.Find(printed)))
	oldest, oldestErr := semver.NewVersion(program.Oldest)
	return foundErr == nil && oldestErr == nil && !found.LessThan(oldest)
}
