package servers

import (
	"math"

	"dshgen/generator/internal/sourcehost"
)

// longestTimeoutMs is the longest wait of Node's timers. A longer one would end at once.
const longestTimeoutMs = math.MaxInt32

// setTimeout takes upstream's limit on a tool call, and reports whether the source host would.
func (s *serverData) setTimeout(ms float64, host sourcehost.Servers) bool {
	if ms < float64(max(host.ShortestTimeoutMs, 1)) {
		return false
	}
	s.TimeoutMs = int(min(ms, longestTimeoutMs))
	return true
}

// defaultTimeout gives the source host's limit for a server of upstream's that sets none.
func defaultTimeout(transport string, host sourcehost.Servers) int {
	if transport == "stdio" {
		return host.LocalTimeoutMs
	}
	return host.RemoteTimeoutMs
}
