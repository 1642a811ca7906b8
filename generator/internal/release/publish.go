package release

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"strings"

	"dshgen/generator/internal/manifest"
)

// Publication is what became of one package. Skipped is the reason that it was not sent, if it was not.
type Publication struct {
	Package
	Skipped string
}

// Publish sends the verified, public packages of an output folder to the registry that npm is set up for.
// A version that is there already is left alone, so a run that failed halfway can be repeated.
func Publish(ctx context.Context, out string) ([]Publication, error) {
	index, err := Read(out)
	if err != nil {
		return nil, err
	}
	var done []Publication
	var failures []error
	for _, p := range index.Packages {
		if skipped, err := publish(ctx, out, p); err != nil {
			failures = append(failures, fmt.Errorf("%s@%s: %w", p.Name, p.Version, err))
		} else {
			done = append(done, Publication{Package: p, Skipped: skipped})
		}
	}
	return done, errors.Join(failures...)
}

func publish(ctx context.Context, out string, p Package) (skipped string, err error) {
	switch {
	case p.Private:
		return "it is private", nil
	case !p.Verified:
		return "it is not verified", nil
	}
	tarball, err := p.locate(out)
	if err != nil {
		return "", err
	}
	release := p.Name + "@" + p.Version
	tuple, present, err := inRegistry(ctx, release)
	switch {
	case err != nil:
		return "", err
	case present && tuple != "^"+p.Target:
		// The port's own release has changed, so its version without a suffix now means a different build.
		return "", fmt.Errorf("the registry has this version for DSH %q, not for %s; raise package.version", tuple, p.Target)
	case present:
		return "the registry has this version", nil
	}
	if _, err := npm(ctx, "publish", "--ignore-scripts", "--access=public", "--tag="+p.DistTag, "--", tarball); err != nil {
		return "", err
	}
	// With this, name@dsh-<release> works for a port's own target as it does for the others.
	if tag := manifest.ReleaseTag(p.Target); tag != p.DistTag {
		_, err = npm(ctx, "dist-tag", "add", "--", release, tag)
	}
	return "", err
}

// inRegistry returns the DSH range of a published version.
func inRegistry(ctx context.Context, release string) (tuple string, present bool, err error) {
	output, err := npm(ctx, "view", "--json", "--prefer-online", "--", release)
	type answer struct {
		Error   struct{ Code string }
		Engines struct{ DSH string }
	}
	// Later releases of npm put the answer in a list.
	answers := make([]answer, 1)
	if json.Unmarshal(output, &answers[0]) != nil && json.Unmarshal(output, &answers) != nil || len(answers) == 0 {
		return "", false, err
	}
	if answers[0].Error.Code == "E404" {
		return "", false, nil
	}
	return answers[0].Engines.DSH, true, err
}

func npm(ctx context.Context, args ...string) ([]byte, error) {
	output, err := exec.CommandContext(ctx, "npm", append([]string{"--loglevel=error"}, args...)...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("npm %s failed:\n%s", args[0], strings.TrimSpace(string(exit.Stderr)))
	}
	return output, err
}
