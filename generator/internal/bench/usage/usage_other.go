//go:build !unix

// Package usage reads what a finished process cost.
package usage

import "os"

// PeakBytes returns 0: this system does not say how much memory a finished process held.
func PeakBytes(*os.ProcessState) int64 { return 0 }
