// Package parallel spreads work that keeps a processor busy over all cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Map calls work for each item, and keeps their order. It starts one goroutine for each core and not for each item, as
// every new goroutine must grow its stack again.
func Map[Item, Result any](items []Item, work func(Item) Result) []Result {
	results := make([]Result, len(items))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(items); i = int(taken.Add(1)) - 1 {
				results[i] = work(items[i])
			}
		})
	}
	workers.Wait()
	return results
}
