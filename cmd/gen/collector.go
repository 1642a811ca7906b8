package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// tuneCollector trades some memory for speed, unless the user has set GOGC. A build is short and keeps little,
// so by default it spends an eighth of its time collecting a heap of a few megabytes.
func tuneCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	// Go first collects at a heap of 4 MB times GOGC/100. Later collections must bound the memory of a large build.
	const first, later = 800, 200
	debug.SetGCPercent(first)
	// The first collection finds this object unreachable, and so runs its cleanup.
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, later)
}
