package verify

import (
	"fmt"
	"slices"
)

// Status is how a check ended.
type Status string

const (
	// Passed means that the check ran and found nothing wrong.
	Passed Status = "passed"
	// Failed means that the plugin is at fault.
	Failed Status = "failed"
	// NotRun means that the check proves nothing; its summary says why.
	NotRun Status = "not-run"
)

// Report is what one verification saw.
type Report struct {
	Package string `json:"package"`
	Version string `json:"version"`
	// DSH is the release that it ran in, or was to run in.
	DSH string `json:"dsh"`
	// Status is NotRun when the machine kept the verification from finishing, and no check had failed by then.
	Status Status  `json:"status"`
	Checks []Check `json:"checks"`
	// Registered is set for a hand-written plugin, which makes no promises.
	Registered  *Registered `json:"registered,omitempty"`
	Screenshots []string    `json:"screenshots,omitempty"`
	// Footprint is set once the plugin has been through a turn.
	Footprint *Footprint `json:"perRequest,omitempty"`
}

// Check is one line of the checklist.
type Check struct {
	Name string `json:"name"`
	// Profile is the DSH profile that it ran in, if any.
	Profile  string   `json:"profile,omitempty"`
	Status   Status   `json:"status"`
	Summary  string   `json:"summary,omitempty"`
	Problems []string `json:"problems,omitempty"`
	Notes    []string `json:"notes,omitempty"`
	// NotRun lists the items, such as one server, that were not tried, each with the reason.
	NotRun []string `json:"notRun,omitempty"`
}

// Registered is what a plugin added to a stock DSH.
type Registered struct {
	Skills   []string `json:"skills,omitempty"`
	Commands []string `json:"commands,omitempty"`
	Tools    []string `json:"tools,omitempty"`
	Services []string `json:"services,omitempty"`
	// Prompt holds the paragraphs added to the system prompt.
	Prompt []string `json:"prompt,omitempty"`
	// Events are those that it listens to.
	Events []string `json:"events,omitempty"`
}

func (c *Check) pass(format string, args ...any) { c.Summary = fmt.Sprintf(format, args...) }

func (c *Check) fail(format string, args ...any) {
	if problem := fmt.Sprintf(format, args...); !slices.Contains(c.Problems, problem) {
		c.Problems = append(c.Problems, problem)
	}
}

func (c *Check) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(c.Notes, note) {
		c.Notes = append(c.Notes, note)
	}
}

func (c *Check) skip(format string, args ...any) {
	c.Status, c.Summary, c.Problems = NotRun, fmt.Sprintf(format, args...), nil
}

// conclude sets the status. It clears the summary of a failed check, as that describes a pass.
func (c *Check) conclude() {
	switch {
	case len(c.Problems) > 0:
		c.Status, c.Summary = Failed, ""
	case c.Status == "":
		c.Status = Passed
	case len(c.NotRun) > 0:
		c.Summary = "nothing could be tried"
	}
}

// check returns the first check of this name, or nil.
func (r *Report) check(name string) *Check {
	if i := slices.IndexFunc(r.Checks, func(c Check) bool { return c.Name == name }); i >= 0 {
		return &r.Checks[i]
	}
	return nil
}

func (r *Report) conclude(finished bool) {
	switch {
	case slices.ContainsFunc(r.Checks, func(c Check) bool { return c.Status == Failed }):
		r.Status = Failed
	case finished:
		r.Status = Passed
	default:
		r.Status = NotRun
	}
}

// count gives "1 skill" or "2 skills".
func count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// without returns the items of all that are not in some.
func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(item string) bool { return slices.Contains(some, item) })
}
