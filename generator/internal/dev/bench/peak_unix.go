//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

// peakBytes returns the most memory that a process held, or 0 where the system does not say.
// On Linux it is never less than its parent's peak when it started.
func peakBytes(state *os.ProcessState) int64 {
	used, ok := state.SysUsage().(*syscall.Rusage)
	if !ok {
		return 0
	}
	peak := int64(used.Maxrss) //nolint:unconvert // It is narrower on some systems.
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
