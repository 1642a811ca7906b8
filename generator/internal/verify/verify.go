// Package verify proves a plugin in a real DSH: it installs it in a throwaway home, and looks at what the model is shown.
package verify

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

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
	// Tarball is the plugin for Run.
	Tarball string
	// DSH is a release or Local. The default is the release that the manifest asks for.
	DSH string
	// Host is the dsh on PATH, for Local, if the caller has already found it.
	Host *host.Host
	// PreferLocal takes the dsh on PATH in place of a copy in the cache, if it is that release and can run the checks.
	PreferLocal bool
	// Web also verifies the web profile, with its page in Chromium.
	Web bool
	// Remote lets the plugin call its remote MCP servers.
	Remote bool
	// Profile is the stock profile that the plugin is meant for. It must work there,
	// and in the web profile its client half is tried if there is a Chromium.
	Profile string
	// Settings, if set, are those of the profile that the plugin is about to be added to. It must start with them too.
	Settings *UserSettings
	// Neighbours are the plugins that this profile already has.
	Neighbours []Neighbour
	// Screenshots is the path of the screenshots to keep, less their ending. Empty keeps none.
	Screenshots string

	// rearrange lets this package's tests leave out or repeat a check, and so share a boot.
	rearrange func([][]step) [][]step
}

// job is one verification, of one plugin or of several together.
type job struct {
	*Verifier
	Request
	tarballs []string
	// reports has one entry for each tarball.
	reports []*Report
	host    *host.Host
	line    *dsh.Line
	browser *host.Browser
	// unclear is set when a failure counts against every plugin, because nothing says which one caused it.
	unclear atomic.Bool
}

// Run verifies a plugin. A broken plugin gives a failed report. An error blames the machine or the request,
// and comes with the report so far, or with nil if the tarball is not a plugin at all.
func (v *Verifier) Run(ctx context.Context, request Request) (*Report, error) {
	reports, err := v.RunSet(ctx, request, []string{request.Tarball})
	if reports == nil {
		return nil, err
	}
	return reports[0], err
}

func (j *job) run(ctx context.Context) error {
	err := j.prepare(ctx)
	if err == nil {
		err = j.tryProfiles(ctx)
	}
	for _, report := range j.reports {
		report.conclude(err == nil)
	}
	return err
}

// readManifests starts the reports, and returns the release to run.
func (j *job) readManifests(version string) (target dsh.Target, err error) {
	reads, findings := make([]*manifest.Report, len(j.tarballs)), make([]diag.List, len(j.tarballs))
	var reading sync.WaitGroup
	for i, tarball := range j.tarballs {
		reading.Go(func() { reads[i], findings[i] = manifest.Check(tarball, version) })
	}
	reading.Wait()
	if i := slices.Index(reads, nil); i >= 0 {
		return target, findings[i]
	}
	if reads[0].Verdict != nil {
		version = reads[0].Verdict.DSH
	}
	target, problems := dsh.Resolve(cmp.Or(version, dsh.NewestTested()), diag.Pos{})
	if problems.Failed() {
		return target, problems
	}
	for i, read := range reads {
		j.reports = append(j.reports, &Report{
			Package: read.Name, Version: read.Version, DSH: target.Version, Checks: []Check{checkManifest(findings[i])},
		})
	}
	return target, nil
}

func (j *job) prepare(ctx context.Context) (err error) {
	version := j.DSH
	if version == Local {
		if j.host = j.Host; j.host == nil {
			if j.host, err = host.Local(ctx); err != nil {
				return err
			}
		}
		version = j.host.Version
	}
	target, err := j.readManifests(version)
	if err != nil {
		return err
	}
	j.line = target.Line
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

// tryProfiles runs the first profile, and the other if it was asked for or a part of a plugin waits for it.
func (j *job) tryProfiles(ctx context.Context) error {
	profile, pageLeftOut := cmp.Or(j.Profile, host.Headless), needsWeb
	if j.host.SingleFile {
		profile, pageLeftOut = host.Headless, noWebApp
	}
	rigs := []*rig{j.newRig(profile)}
	err := rigs[0].run(ctx)
	if err == nil && !j.host.SingleFile && (j.Web || slices.ContainsFunc(rigs[0].trials, j.mayRunElsewhere)) {
		rigs = append(rigs, j.newRig(otherProfile(profile)))
		err = rigs[1].run(ctx)
	}
	for i, report := range j.reports {
		var trials []*trial
		for _, r := range rigs {
			trials = append(trials, r.trials[i])
		}
		j.gather(report, trials)
		if (trials[0].hasClient || j.Web) && err == nil && report.check("page") == nil {
			report.Checks = append(report.Checks, Check{Name: "page", Profile: host.Web, Status: NotRun, Summary: pageLeftOut})
		}
	}
	return err
}

// gather adds to a plugin's report what its trial in each profile found.
func (j *job) gather(report *Report, trials []*trial) {
	if len(trials) > 1 && j.Profile == "" {
		trials[0].excuseBoot(trials[1])
	}
	report.Footprint = trials[0].footprint()
	for i, t := range trials {
		t.judgeWaiting(trials[len(trials)-1-i])
		for _, check := range t.checks {
			check.conclude()
			report.Checks = append(report.Checks, *check)
		}
	}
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
