package acceptance

import (
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/testenv"
	"dshgen/generator/internal/testenv/upstream"
)

// A build checks each service, slot and client module against the target's facts.
func TestAlphaSolveBuildsForEveryLine(t *testing.T) {
	for _, version := range dsh.Versions() {
		options := generator.Options{Source: upstream.Dir(t, "alphasolve"), DSH: version, Strict: true}
		buildRef(t, testenv.Root(t, "specs/alphasolve"), options)
	}
}
