package release

import (
	"context"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/manifest"
)

// lateTag is for a version that is published after a newer one has taken all its tags, as npm demands some tag.
const lateTag = "previous"

// Publication is what became of one package.
type Publication struct {
	Name, Version string
	// Target is the DSH release, and empty for gen's own packages.
	Target string
	// Skipped is the reason that the tarball was not sent, if it was not.
	Skipped string
	// Tagged are the dist-tags that this run gave it.
	Tagged []string
	// NoProvenance reports that the package does not name the repository that published it.
	NoProvenance bool
}

// upload is a tarball to publish.
type upload struct {
	Publication
	asset Asset
	tags  []string
}

// Publish sends an output folder's verified, public ports, and gen's own packages, to the registry that npm is set up
// for. A version that is there already only gets the tags that it lacks, so a run that failed halfway can be repeated.
// repository is the URL of the one whose workflow is running, if any.
func Publish(ctx context.Context, out, repository string) ([]Publication, error) {
	index, err := Read(out)
	if err != nil {
		return nil, err
	}
	var done []Publication
	var failures []error
	send := func(u upload) (inRegistry bool) {
		if u.Skipped == "" {
			var err error
			if inRegistry, err = u.send(ctx, out, repository); err != nil {
				failures = append(failures, fmt.Errorf("%s@%s: %w", u.Name, u.Version, err))
			}
		}
		if inRegistry || u.Skipped != "" {
			done = append(done, u.Publication)
		}
		return inRegistry
	}
	for _, p := range index.Packages {
		// With the second tag, name@dsh-<release> works for a port's own target as it does for the others.
		tags := slices.Compact([]string{p.DistTag, manifest.ReleaseTag(p.Target)})
		send(upload{Publication{Name: p.Name, Version: p.Version, Target: p.Target, Skipped: p.withheld()}, p.Asset, tags})
	}
	// The launcher is listed last. It must not depend on a name that the registry lacks, which anyone could take.
	binariesAreThere := true
	for _, p := range index.NPM {
		u := upload{Publication{Name: p.Name, Version: p.Version}, p.Asset, []string{manifest.DefaultTag(p.Version)}}
		if p.Platform == "" && !binariesAreThere {
			u.Skipped = "a platform's package is not in the registry"
		}
		binariesAreThere = send(u) && binariesAreThere
	}
	return done, errors.Join(failures...)
}

// withheld is the reason that a package goes to no registry, if there is one.
func (p Package) withheld() string {
	switch {
	case p.Private:
		return "it is private"
	case !p.Verified:
		return "it is not verified"
	}
	return ""
}

// send can fail with the version in the registry, when only a tag is lacking.
func (u *upload) send(ctx context.Context, out, repository string) (inRegistry bool, err error) {
	tarball, err := u.asset.locate(out)
	if err != nil {
		return false, err
	}
	entry, err := lookUp(ctx, u.Name+"@"+u.Version)
	if err != nil {
		return false, err
	}
	if entry.Version != "" {
		if err := u.checkSame(entry, tarball); err != nil {
			return false, err
		}
		u.Skipped = "the registry has this version"
		return true, u.addTags(ctx, tagsToMove(u.tags, entry.Tags, u.Version))
	}
	if entry, err = lookUp(ctx, u.Name); err != nil {
		return false, err
	}
	tags := tagsToMove(u.tags, entry.Tags, u.Version)
	if len(tags) == 0 {
		tags = []string{lateTag}
	}
	if err := u.publish(ctx, tarball, tags[0], repository); err != nil {
		return false, err
	}
	return true, u.addTags(ctx, tags[1:])
}

// checkSame fails if the version in the registry cannot stand for this one.
func (u *upload) checkSame(entry registryEntry, tarball string) error {
	if u.Target != "" {
		if entry.Engines.DSH == "^"+u.Target {
			return nil
		}
		// The port's own release has changed, so its version without a suffix now means a different build.
		return fmt.Errorf("the registry has this version for DSH %q, not for %s; raise package.version", entry.Engines.DSH, u.Target)
	}
	// The launcher runs whatever has a platform package's name and version, so those must be our bytes.
	data, err := os.ReadFile(tarball)
	if err != nil {
		return err
	}
	if digest := sha512.Sum512(data); entry.Dist.Integrity != "sha512-"+base64.StdEncoding.EncodeToString(digest[:]) {
		return errors.New("the registry has this version with other bytes; release under a new TAG, or under an NPM_NAME that you own")
	}
	return nil
}

func (u *upload) publish(ctx context.Context, tarball, tag, repository string) error {
	args := []string{"--ignore-scripts", "--access=public", "--tag=" + tag}
	if repository != "" {
		listing, err := manifest.ReadListing(tarball)
		if err != nil {
			return err
		}
		// Trusted publishing adds provenance by default, which the registry refuses for such a package.
		if u.NoProvenance = !sameRepository(listing.Repository, repository); u.NoProvenance {
			args = append(args, "--provenance=false")
		}
	}
	if _, err := npm(ctx, "publish", append(args, "--", tarball)...); err != nil {
		return err
	}
	u.Tagged = []string{tag}
	return nil
}

func (u *upload) addTags(ctx context.Context, tags []string) error {
	var failures []error
	for _, tag := range tags {
		release := u.Name + "@" + u.Version
		if _, err := npm(ctx, "dist-tag", "add", "--", release, tag); err != nil {
			failures = append(failures, fmt.Errorf("it is published, but lacks a tag. Run this again, or log in and run: npm dist-tag add %s %s\n%w", release, tag, err))
		} else {
			u.Tagged = append(u.Tagged, tag)
		}
	}
	return errors.Join(failures...)
}

// tagsToMove returns the wanted tags that are missing or on an older version. So repeating an old release moves none back.
func tagsToMove(wanted []string, current map[string]string, version string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(tag string) bool {
		tagged, taggedErr := semver.NewVersion(current[tag])
		ours, oursErr := semver.NewVersion(version)
		return taggedErr == nil && oursErr == nil && !tagged.LessThan(ours)
	})
}

func sameRepository(a, b string) bool {
	plain := func(address string) string {
		return strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(address, "git+"), "/"), ".git")
	}
	return plain(a) == plain(b)
}
