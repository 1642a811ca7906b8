//go:build long

package hosttest

const isLongRun = true
