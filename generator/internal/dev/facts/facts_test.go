//go:build long

package main

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/hosttest"
)

func TestFactsHoldInTheRealHost(t *testing.T) {
	for _, line := range dsh.Lines() {
		if !line.Ran {
			continue
		}
		t.Run(line.Version, func(t *testing.T) {
			t.Parallel()
			seen, err := observe(t.Context(), hosttest.Release(line.Version).Host(t), hosttest.Browser(t), line)
			if err != nil {
				t.Fatal(err)
			}
			file, err := os.ReadFile("../../dsh/facts/" + line.Version + ".yaml")
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(strings.Fields(string(file)), strings.Fields(render(seen))); diff != "" {
				t.Errorf("run make facts DSH=%s (-file +host):\n%s", line.Version, diff)
			}
		})
	}
}
