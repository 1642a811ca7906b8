package dsh

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/diag"
)

func TestResolve(t *testing.T) {
	for _, tc := range []struct {
		version, line, gate string
		codes               []string
	}{
		{"0.1.0-rc.8", "0.1.0-rc.8", GateNone, nil},
		{"0.1.0-rc.10", "0.1.0-rc.8", GateNone, nil},
		{"0.1.2-alpha.5", "0.1.0-rc.8", GateNone, nil},
		{"0.1.5-rc.3", "0.1.5-rc.2", GateNone, nil},
		{"0.1.6-alpha.2", "0.1.5-rc.2", GateNone, []string{"note dsh-differs"}},
		{"0.1.7-rc.1", "0.1.7-rc.1", GatePeers, nil},
		{"0.2.1-alpha.4", "0.2.1-alpha.2", GateEngines, nil},
		{"0.2.1-alpha.3", "0.2.1-alpha.2", GatePeers, nil},
		{"0.2.2-rc.5", "0.2.2-rc.5", GateEngines, nil},
		{"0.2.2", "0.2.2-rc.5", GateEngines, nil},
		{"0.2.1-rc.2", "0.2.1-rc.2", GateEngines, nil},
		{"1.0.0", "0.2.3-alpha.3", GateEngines, []string{"warning dsh-unknown"}},
		{"0.1.0-rc.7", "", "", []string{"error dsh-too-old"}},
		{"^0.1.0-rc.8", "", "", []string{"error dsh-version"}},
		{"v0.2.0", "", "", []string{"error dsh-version"}},
		{"0.2.0+build", "", "", []string{"error dsh-version"}},
		{"0.2", "", "", []string{"error dsh-version"}},
		{"", "", "", []string{"error dsh-version"}},
	} {
		t.Run(tc.version, func(t *testing.T) {
			at := diag.Pos{File: "port.yaml", Line: 3}
			target, problems := Resolve(tc.version, at)
			var codes []string
			for _, d := range problems {
				codes = append(codes, string(d.Severity)+" "+d.Code)
				if d.Pos != at {
					t.Errorf("%s is placed at %v", d.Code, d.Pos)
				}
			}
			if diff := cmp.Diff(tc.codes, codes); diff != "" {
				t.Fatal(diff)
			}
			if problems.Failed() {
				return
			}
			if target.Version != tc.version || target.Line.Version != tc.line || target.Line.Gate != tc.gate {
				t.Errorf("got %s on line %s with gate %s", target.Version, target.Line.Version, target.Line.Gate)
			}
			if want := slices.Contains(Tested(), tc.version); target.Ran() != want {
				t.Errorf("Ran() = %v", target.Ran())
			}
		})
	}
}

func TestAChangeMovesTheNodeRange(t *testing.T) {
	before, _ := Resolve("0.2.1-rc.2", diag.Pos{})
	after, _ := Resolve("0.2.1-rc.3", diag.Pos{})
	if after.Line.Node != ">=24.9.0" || before.Line.Node == after.Line.Node {
		t.Errorf("Node goes from %s to %s", before.Line.Node, after.Line.Node)
	}
}

func TestIsHostPackage(t *testing.T) {
	for name, want := range map[string]bool{
		"@deepseek-ai/dsh":               true,
		"@deepseek-ai/dsh-tools":         true,
		"@deepseek-ai/cordis":            true,
		"@deepseek-ai/cordis-plugin-hmr": true,
		"@deepseek-ai/schemastery":       true,
		"@deepseek-ai/dshell":            false,
		"dsh-kit":                        false,
		"cordis":                         false,
	} {
		if IsHostPackage(name) != want {
			t.Errorf("IsHostPackage(%q) = %v", name, !want)
		}
	}
}
