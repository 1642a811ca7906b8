package release

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheNewestVerifiedBuildIsLatest(t *testing.T) {
	packages := []Package{
		{Name: "auto", Auto: true, Version: "1.0.0-dsh-0.1.0-rc.10", Target: "0.1.0-rc.10", DistTag: "dsh-0.1.0-rc.10", Verified: true},
		{Name: "auto", Auto: true, Version: "1.0.0-dsh-0.1.0-rc.8", Target: "0.1.0-rc.8", DistTag: "dsh-0.1.0-rc.8", Verified: true},
		{Name: "auto", Auto: true, Version: "1.0.0", Target: "0.2.1-rc.2", DistTag: "latest"},
		{Name: "beta", Auto: true, Version: "2.0.0-beta.1", Target: "0.2.1-rc.2", DistTag: "next", Verified: true},
		{Name: "beta", Auto: true, Version: "2.0.0-beta.1-dsh-0.2.2-rc.5", Target: "0.2.2-rc.5", DistTag: "dsh-0.2.2-rc.5", Verified: true},
		{Name: "pinned", Version: "1.0.0", Target: "0.1.0-rc.8", DistTag: "latest", Verified: true},
		{Name: "pinned", Version: "1.0.0-dsh-0.2.1-rc.2", Target: "0.2.1-rc.2", DistTag: "dsh-0.2.1-rc.2", Verified: true},
	}
	tagNewestVerified(packages)
	var tags []string
	for _, p := range packages {
		tags = append(tags, p.DistTag)
	}
	want := []string{"latest", "dsh-0.1.0-rc.8", "dsh-0.2.1-rc.2", "dsh-0.2.1-rc.2", "next", "latest", "dsh-0.2.1-rc.2"}
	if diff := cmp.Diff(want, tags); diff != "" {
		t.Error(diff)
	}
}

func TestATagOnlyMovesForward(t *testing.T) {
	current := map[string]string{"older": "1.0.0-dsh-0.1.0-rc.8", "same": "1.0.0", "newer": "1.0.1-dsh-0.1.0-rc.8"}
	moved := tagsToMove([]string{"missing", "older", "same", "newer"}, current, "1.0.0")
	if diff := cmp.Diff([]string{"missing", "older"}, moved); diff != "" {
		t.Error(diff)
	}
}
