package main

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// memoryBudget is what gen may use before it collects garbage. Most builds end without reaching it.
	memoryBudget = 66 << 20
	// largeBuildGrowth is the percentage by which a heap that has outgrown the budget may grow between collections.
	largeBuildGrowth = 200
)

// tuneCollector trades some memory for speed, unless the user has set GOGC or GOMEMLIMIT. A build is short and keeps
// little, so by default it spends an eighth of its time collecting a heap of a few megabytes.
func tuneCollector() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetMemoryLimit(memoryBudget)
	debug.SetGCPercent(-1)
	afterNextCollection(reviewBudget)
}

// reviewBudget drops the budget once half of it is live, as keeping to it would mean collecting ever more often.
func reviewBudget() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	if metrics.Read(live); live[0].Value.Uint64() < memoryBudget/2 {
		afterNextCollection(reviewBudget)
		return
	}
	debug.SetGCPercent(largeBuildGrowth)
	debug.SetMemoryLimit(math.MaxInt64)
}

func afterNextCollection(run func()) {
	// The collection finds this object unreachable, and so runs its cleanup.
	runtime.AddCleanup(new(*byte), func(run func()) { run() }, run)
}
