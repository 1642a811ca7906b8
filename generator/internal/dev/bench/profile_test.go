package main

import (
	"cmp"
	"flag"
	"testing"

	"dshgen/generator"
)

var (
	portFlag   = flag.String("port", "", "the port that BenchmarkBuild builds")
	sourceFlag = flag.String("source", "", "the folder that stands in for its source")
)

// BenchmarkBuild builds one port in this process, for go test's -cpuprofile and -memprofile.
func BenchmarkBuild(b *testing.B) {
	for b.Loop() {
		port, err := generator.Load(cmp.Or(*portFlag, "example"))
		if err != nil {
			b.Fatal(err)
		}
		if _, err := generator.Build(b.Context(), port, generator.Options{Source: *sourceFlag, Out: b.TempDir()}); err != nil {
			b.Fatal(err)
		}
	}
}
