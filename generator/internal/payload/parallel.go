package payload

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// eachIndex calls work for 0 to count-1 on all cores, and lends it a buffer for the length of the call.
func eachIndex(count int, work func(i int, buffer []byte)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), count) {
		workers.Go(func() {
			buffer := make([]byte, 64<<10)
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				work(i, buffer)
			}
		})
	}
	workers.Wait()
}
