package release

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"strings"
)

// registryEntry is what a registry says of one version.
type registryEntry struct {
	Version string
	Engines struct{ DSH string }
	Dist    struct{ Integrity string }
	// Tags are those of the whole package.
	Tags map[string]string `json:"dist-tags"`
}

// lookUp returns the zero entry if the registry lacks the package or the version.
func lookUp(ctx context.Context, specifier string) (registryEntry, error) {
	printed, err := npm(ctx, "view", "--json", "--prefer-online", "--", specifier)
	type answer struct {
		registryEntry
		Error struct{ Code string }
	}
	// Later releases of npm put the answer in a list.
	answers := make([]answer, 1)
	if json.Unmarshal(printed, &answers[0]) != nil && json.Unmarshal(printed, &answers) != nil || len(answers) == 0 {
		return registryEntry{}, err
	}
	if answers[0].Error.Code == "E404" {
		return registryEntry{}, nil
	}
	return answers[0].registryEntry, err
}

func npm(ctx context.Context, command string, args ...string) ([]byte, error) {
	return output(ctx, "npm", append([]string{command, "--loglevel=error"}, args...)...)
}

// output runs a program. If that fails, the error holds what it said.
func output(ctx context.Context, program string, args ...string) ([]byte, error) {
	return outputWith(ctx, nil, program, args...)
}

// outputWith is output with more variables.
func outputWith(ctx context.Context, variables []string, program string, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, program, args...)
	command.Env = append(command.Environ(), variables...)
	printed, err := command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%s %s failed:\n%s", program, args[0], strings.TrimSpace(string(exit.Stderr)))
	}
	return printed, err
}
