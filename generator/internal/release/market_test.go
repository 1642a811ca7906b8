package release

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/manifest"
)

func TestTheMarketGetsNoValueThatItWouldRefuse(t *testing.T) {
	got := newMarketPlugin("dsh-kit", manifest.Listing{
		Title: map[string]string{"en": "Kit"}, Description: map[string]string{"zh": "工具"}, Author: " ",
		Homepage: "example.invalid/kit", Repository: "git@example.invalid:acme/kit.git", Icon: fileset.Bytes("icon.png", make([]byte, marketIconBytes+1)),
	})
	if diff := cmp.Diff(marketPlugin{Name: "dsh-kit", Title: map[string]string{"en": "Kit"}}, got); diff != "" {
		t.Error(diff)
	}

	got = newMarketPlugin("dsh-kit", manifest.Listing{
		Homepage: "https://example.invalid/kit#readme", Repository: "git+https://me@example.invalid/kit.git#main", Icon: fileset.Text("icon.jpg", "abc"),
	})
	want := marketPlugin{Name: "dsh-kit", Homepage: "https://example.invalid/kit#readme", Icon: "data:image/jpeg;base64,YWJj"}
	want.Repository.URL = "https://example.invalid/kit.git"
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheMarketListsOnlyWhatItCanInstall(t *testing.T) {
	written, _, err := Market{}.write(t.Context(), t.TempDir(), []Package{
		{Target: "0.2.1-rc.2", Verified: true, Private: true},
		{Target: "0.2.1-rc.2"},
		{Target: "0.1.5-rc.1", Verified: true},
	})
	if err != nil || written.File != "" {
		t.Errorf("wrote %+v: %v", written, err)
	}
}
