package host

import (
	"regexp"
	"slices"
	"strings"
)

// routineMessages are what a stock DSH logs or prints with no plugin at all. Some come only now and then,
// so comparing with a run without the plugin would not clear them.
var routineMessages = []*regexp.Regexp{
	// A page was closed.
	regexp.MustCompile(`(?s)^web-server: .* (ECONNRESET|EPIPE)$`),
	regexp.MustCompile(`goal-round-driver.*could not disarm`),
	regexp.MustCompile(`subprocess.*weaker process-tree containment`),
	regexp.MustCompile(`session.projection.cache.*failed`),
}

func routine(message string) bool {
	return slices.ContainsFunc(routineMessages, func(pattern *regexp.Regexp) bool { return pattern.MatchString(message) })
}

// Complaints returns the lines that DSH has printed on stderr so far, less its routine ones.
func (d *DSH) Complaints() []string {
	var lines []string
	for line := range strings.Lines(d.Output().Stderr) {
		if line = strings.TrimRight(line, "\r\n"); strings.TrimSpace(line) != "" && !routine(line) {
			lines = append(lines, line)
		}
	}
	return lines
}
