package host

import (
	"regexp"
	"slices"
	"strings"
)

// routineMessages are what a stock DSH logs or prints with no plugin at all. Some come only now and then, so comparing
// with a run without the plugin would not filter them out.
var routineMessages = []*regexp.Regexp{
	// A page was closed.
	regexp.MustCompile(`(?s)^web-server: .* (ECONNRESET|EPIPE)$`),
	regexp.MustCompile(`goal-round-driver.*could not disarm`),
	regexp.MustCompile(`subprocess.*weaker process-tree containment`),
	regexp.MustCompile(`session.projection.cache.*failed`),
	// The web profile logs this whenever a subagent ends.
	regexp.MustCompile(`agent/disposed listener threw: TypeError: Cannot read properties of undefined \(reading 'catch'\)`),
	// Node says this when DSH's workflow engine first runs.
	regexp.MustCompile(`ExperimentalWarning: stripTypeScriptTypes|^\(Use .node --trace-warnings`),
	// The wheel leaves out the office converter. The heading is routine too, as each entry under it has its own line.
	regexp.MustCompile(`Cannot find package '@deepseek-ai/libreoffice-kit'`),
	regexp.MustCompile(`^dsh: warning: \d+ entr(y|ies) did not activate$`),
}

func routine(message string) bool {
	return slices.ContainsFunc(routineMessages, func(pattern *regexp.Regexp) bool { return pattern.MatchString(message) })
}

// Complaints returns the lines that DSH has printed on stderr so far, without its routine ones.
func (d *DSH) Complaints() []string {
	var lines []string
	skipping := false
	for line := range strings.Lines(d.Output().Stderr) {
		line = strings.TrimRight(line, "\r\n")
		// A stack trace is kept or dropped together with its message.
		skipping = routine(line) || skipping && strings.HasPrefix(line, "    at ")
		if !skipping && strings.TrimSpace(line) != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
