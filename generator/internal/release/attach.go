package release

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
)

// Attachments returns the paths of all that may be attached to a public release: everything but private packages.
func Attachments(out string) ([]string, error) {
	index, err := Read(out)
	if err != nil {
		return nil, err
	}
	index.Packages = slices.DeleteFunc(index.Packages, func(p Package) bool { return p.Private })
	dir, err := filepath.Abs(out)
	if err != nil {
		return nil, err
	}
	paths := []string{filepath.Join(dir, IndexFile), filepath.Join(dir, SumsFile)}
	for _, asset := range index.assets() {
		path, err := asset.locate(out)
		if err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// hostedRelease is what gh says of a release on GitHub.
type hostedRelease struct {
	IsDraft bool
	Assets  []hostedAsset
}

// hostedAsset has no digest if gh is old, and then counts as different.
type hostedAsset struct{ Name, State, Digest string }

// Attach makes the GitHub release of a tag, with gh. If there is one, it gets the files that it lacks or has
// differently, so a run that failed halfway can be repeated. The result is the files that were sent.
func Attach(ctx context.Context, out, tag string) ([]string, error) {
	if tag == "" || strings.HasPrefix(tag, "-") {
		return nil, fmt.Errorf("%q is not a tag; name the release's in TAG", tag)
	}
	paths, err := Attachments(out)
	if err != nil {
		return nil, err
	}
	printed, err := output(ctx, "gh", "release", "view", tag, "--json", "isDraft,assets")
	if err != nil && strings.Contains(err.Error(), "release not found") {
		return create(ctx, tag, paths)
	} else if err != nil {
		return nil, err
	}
	var hosted hostedRelease
	if err := json.Unmarshal(printed, &hosted); err != nil {
		return nil, fmt.Errorf("gh release view did not describe %s: %w", tag, err)
	}
	return hosted.repair(ctx, tag, paths)
}

func create(ctx context.Context, tag string, paths []string) ([]string, error) {
	args := []string{"release", "create", tag, "--verify-tag", "--generate-notes"}
	if version, err := semver.NewVersion(tag); err == nil && version.Prerelease() != "" {
		args = append(args, "--prerelease")
	}
	if _, err := output(ctx, "gh", append(args, paths...)...); err != nil {
		return nil, err
	}
	return paths, nil
}

func (h hostedRelease) repair(ctx context.Context, tag string, paths []string) (sent []string, err error) {
	// Backwards, the index goes last, and so never lists a file that is not there yet.
	for _, path := range slices.Backward(paths) {
		local, err := describe(filepath.Split(path))
		if err != nil {
			return sent, err
		}
		if slices.Contains(h.Assets, hostedAsset{Name: local.File, State: "uploaded", Digest: "sha256:" + local.SHA256}) {
			continue
		}
		if _, err := output(ctx, "gh", "release", "upload", tag, "--clobber", path); err != nil {
			return sent, err
		}
		sent = append(sent, path)
	}
	// gh keeps a release as a draft while it uploads, and leaves it so if it is killed.
	if h.IsDraft {
		_, err = output(ctx, "gh", "release", "edit", tag, "--draft=false")
	}
	return sent, err
}
