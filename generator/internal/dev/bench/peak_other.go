//go:build !unix

package main

import "os"

// peakBytes returns 0: this system does not say how much memory a finished process held.
func peakBytes(*os.ProcessState) int64 { return 0 }
