// Package verify proves a plugin in a real DSH: it installs it in a throwaway home, and looks at what the model is shown.
package verify

import (
	"cmp"
	"context"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/manifest"
)

// Local, as a DSH version, means the dsh on PATH.
const Local = "local"

// Verifier verifies plugins, and remembers what each stock DSH shows between them. It is safe for concurrent use.
type Verifier struct {
	// With lists the tarballs of other plugins to add first, for a plugin that needs their services.
	With []string
	// Progress hears of each check, and Setup of each thing that is installed on first use.
	Progress, Setup host.Progress

	baselines memo[*observation]
	pages     memo[[]string]
}

// Request names a plugin, and how to verify it.
type Request struct {
	Tarball string
	// DSH is a release or Local. The default is the release that the manifest asks for.
	DSH string
	// PreferLocal takes the dsh on PATH in place of a copy in the cache, if it is that release and can run the checks.
	PreferLocal bool
	// Web also verifies the web profile, with its page in Chromium.
	Web bool
	// Profile is the stock profile that the plugin is meant for. It must work there,
	// and in the web profile its client half is tried if there is a Chromium.
	Profile string
	// Settings, if set, are those of the profile that the plugin is about to be added to. It must start with them too.
	Settings *UserSettings
	// Screenshots is the path of the screenshots to keep, less their ending. Empty keeps none.
	Screenshots string

	// rearrange lets this package's tests leave out or repeat a check, and so share a boot.
	rearrange func([][]step) [][]step
}

// job is one verification.
type job struct {
	*Verifier
	Request
	report  *Report
	host    *host.Host
	line    *dsh.Line
	browser *host.Browser
}

// Run verifies a plugin. A broken plugin gives a failed report. An error blames the machine or the request,
// and comes with the report so far, or with nil if the tarball is not a plugin at all.
func (v *Verifier) Run(ctx context.Context, request Request) (*Report, error) {
	j := &job{Verifier: v, Request: request}
	err := j.prepare(ctx)
	if j.report == nil {
		return nil, err
	}
	if err == nil {
		err = j.tryProfiles(ctx)
	}
	j.report.conclude(err == nil)
	return j.report, err
}

func (j *job) prepare(ctx context.Context) (err error) {
	version := j.DSH
	if version == Local {
		if j.host, err = host.Local(ctx); err != nil {
			return err
		}
		version = j.host.Version
	}
	read, findings := manifest.Check(j.Tarball, version)
	if read == nil {
		return findings
	}
	if read.Verdict != nil {
		version = read.Verdict.DSH
	}
	target, problems := dsh.Resolve(cmp.Or(version, dsh.NewestTested()), diag.Pos{})
	if problems.Failed() {
		return problems
	}
	j.line = target.Line
	j.report = &Report{
		Package: read.Name, Version: read.Version, DSH: target.Version, Checks: []Check{checkManifest(findings)},
	}
	if j.host == nil && j.PreferLocal {
		if local, err := host.Local(ctx); err == nil && local.Version == target.Version && (!j.Web || !local.SingleFile) {
			j.host, j.DSH = local, Local
		}
	}
	if j.host == nil {
		if j.host, err = host.Setup(ctx, target.Version, j.Setup); err != nil {
			return err
		}
	}
	if j.Web && !j.host.SingleFile {
		j.browser, err = j.host.Browser(ctx, j.Setup)
	}
	return err
}

// checkManifest fails on what would break the plugin. An untidy version range does not, and is only noted.
func checkManifest(findings diag.List) Check {
	check := Check{Name: "manifest", Summary: "every file that it names is shipped"}
	for _, finding := range findings {
		if finding.Severity == diag.Error && !diag.Untidy.Of(finding) {
			check.fail("%s; %s", finding.Message, finding.Hint)
		} else {
			check.note("%s", finding.Message)
		}
	}
	check.conclude()
	return check
}

// tryProfiles runs the first profile, and the other if it was asked for or a part of the plugin waits for it.
func (j *job) tryProfiles(ctx context.Context) error {
	first := &trial{job: j, profile: cmp.Or(j.Profile, host.Headless)}
	pageLeftOut := needsWeb
	if j.host.SingleFile {
		first.profile, pageLeftOut = host.Headless, noWebApp
	}
	trials := []*trial{first}
	err := first.run(ctx)
	if err == nil && !j.host.SingleFile && (j.Web || j.mayRunElsewhere(first)) {
		second := &trial{job: j, profile: otherProfile(first.profile)}
		trials = append(trials, second)
		err = second.run(ctx)
		if j.Profile == "" {
			first.excuseBoot(second)
		}
	}
	for i, t := range trials {
		t.judgeWaiting(trials[len(trials)-1-i])
		for _, check := range t.checks {
			check.conclude()
			j.report.Checks = append(j.report.Checks, *check)
		}
	}
	if (first.hasClient || j.Web) && err == nil && !slices.ContainsFunc(j.report.Checks, func(c Check) bool { return c.Name == "page" }) {
		j.report.Checks = append(j.report.Checks, Check{Name: "page", Profile: host.Web, Status: NotRun, Summary: pageLeftOut})
	}
	return err
}

func (j *job) mayRunElsewhere(t *trial) bool {
	var missing []string
	if j.Profile == "" {
		missing = t.bootWaitsFor
	}
	for _, fiber := range t.waiting {
		missing = slices.Concat(missing, fiber.Missing)
	}
	return slices.ContainsFunc(missing, func(service string) bool { return slices.Contains(j.line.HostServices, service) })
}

func otherProfile(profile string) string {
	if profile == host.Web {
		return host.Headless
	}
	return host.Web
}
