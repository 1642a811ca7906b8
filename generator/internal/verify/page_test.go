//go:build long

package verify_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/verify"
)

// Most faults of a client half hide all others. To share one DSH, this one has the next fault each time that it is loaded.
func TestSilentFaultsInBothHalves(t *testing.T) {
	t.Parallel()
	hosttest.Browser(t)
	faults := []struct {
		// members replace those of a sound registration.
		members string
		causes  []string
	}{
		{`id: 'kit'`, []string{`without registering "dsh-kit"`}},
		{`factory: () => ({ inject: ['absentService'], apply() {} })`, []string{"takes the whole app down", "waiting for service: absentService"}},
		{`factory: (require) => require('clsx')`, []string{`require("clsx") missed the module table`}},
		{
			`factory: () => ({ inject: ['slots'], apply(ctx) {
				ctx.inject(['absentService'], () => {})
				ctx.inject(['locale'], () => { throw new Error('kaboom in the page') })
				ctx.slots.inject('absent.slot', () => () => {})
				ctx.slots.inject('settings.section', () => ctx.slots.register(
					{ name: 'settings.section', id: 'kit', label: () => 'Kit' }, () => { throw new Error('kaboom in a component') }))
			} })`,
			[]string{"waits for the service absentService", "kaboom in the page", "slot absent.slot", "kaboom in a component"},
		},
	}
	var begun atomic.Int32
	current := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		_, _ = fmt.Fprint(w, begun.Load()-1)
	}))
	defer current.Close()
	var choices []string
	for _, fault := range faults {
		choices = append(choices, "{ "+fault.members+" }")
	}
	pkg := withClient(plugin(`ctx.inject(['settings'], ({ settings }) => { settings.enrol() })
		ctx.inject(['absentService'], () => {})
		ctx.skills.register({ name: 'kit-skill', description: 'Helps.', content: 'Body' })`), name, "")
	pkg["client.js"] = fmt.Sprintf(`window.__ModuleLoader__.load({ id: %q, factory: () => ({ apply() {} }), ...[%s][(() => {
		const request = new XMLHttpRequest(); request.open('GET', %q, false); request.send(); return request.responseText })()] })`,
		name, strings.Join(choices, ", "), current.URL)

	request := verify.Request{Tarball: hosttest.Tarball(t, pkg), Profile: host.Web}
	report := run(t, request.Repeat("page", len(faults), func() { begun.Add(1) }))
	failsWith(t, report, causes{
		"active": {"threw", "settings.enrol is not a function", "never starts", "absentService"},
		"quiet":  {"settings.enrol is not a function"},
		"skills": {"kit-skill is listed but does not load", "source"},
		"page":   nil,
	})
	pages := slices.DeleteFunc(slices.Clone(report.Checks), func(check verify.Check) bool { return check.Name != "page" })
	for i, fault := range faults {
		failsWith(t, &verify.Report{Status: verify.Failed, Checks: pages[i : i+1]}, causes{"page": fault.causes})
	}
}
