package main

import (
	"math"
	"runtime"
	"runtime/debug"
	"testing"
	"time"
)

func TestALargeHeapIsNotHeldToTheBudget(t *testing.T) {
	t.Setenv("GOGC", "")
	t.Setenv("GOMEMLIMIT", "")
	const onlyRead = -1
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(onlyRead))
	tuneCollector()
	runtime.GC()
	large := make([]byte, memoryBudget)
	defer runtime.KeepAlive(large)
	for deadline := time.Now().Add(time.Minute); debug.SetMemoryLimit(onlyRead) != math.MaxInt64; time.Sleep(time.Millisecond) {
		if runtime.GC(); time.Now().After(deadline) {
			t.Fatal("the budget still holds")
		}
	}
	if percent := debug.SetGCPercent(100); percent != largeBuildGrowth {
		t.Errorf("the heap may grow by %d percent", percent)
	}
}
