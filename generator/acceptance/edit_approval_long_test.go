//go:build long

package acceptance

import (
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

func TestEditApprovalStillAsksOnTheWrongLine(t *testing.T) {
	t.Parallel()
	home := hosttest.Release(hosttest.Oldest()).Home(t, host.Web, buildRef(t, "edit-approval", generator.Options{DSH: "0.1.7-rc.1"}).Tarball)
	dsh, session := startGated(home, host.Options{})
	g := session(t)
	g.asks("write", writeOf("a.txt", "x"), "write · a.txt (create): 1 insertion, 0 deletions", "    1| +x")
	const advice = "gen build edit-approval --dsh local"
	assertHas(t, dsh.Stderr(), advice)
	assertHas(t, g.Command("/approval-edit off").Text, "not changed", advice)

	reported, err := dsh.Open(host.PageOptions{}).Raw.Errors(hosttest.Context(t))
	if err != nil {
		t.Fatal(err)
	}
	assertHas(t, strings.Join(reported.Console, "\n"), "the settings card is not shown", advice)
}
