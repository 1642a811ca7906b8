//go:build long

package acceptance

import (
	"slices"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/testenv/upstream"
)

func TestARSScenarios(t *testing.T) {
	t.Parallel()
	port, err := generator.Load("ars")
	if err != nil {
		t.Fatal(err)
	}
	options := generator.VerifyOptions{Options: generator.Options{Source: upstream.Dir(t, "ars"), DSH: hosttest.Default()}}
	if result, err := generator.Verify(hosttest.Context(t), port, options); err != nil {
		t.Errorf("%v\n%+v", err, slices.DeleteFunc(result.Checks, func(check generator.ChecklistItem) bool { return check.Status == generator.Passed }))
	}
}
