package scenarios

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/feature/featuretest"
	"dshgen/generator/internal/spec"
)

// plan reads one scenario, named a, which stands on line 4.
func plan(t *testing.T, scenario string) (feature.Part, diag.List) {
	t.Helper()
	in := featuretest.Input(t, "package: {name: dsh-kit}\ntests:\n  "+scenario, "0.1.0-rc.8", fstest.MapFS{})
	in.Earlier = []feature.Part{{Fields: []feature.Field{
		{Name: "strict", ConfigField: spec.ConfigField{Type: spec.BooleanField}},
		{Name: "most", ConfigField: spec.ConfigField{Type: spec.IntegerField, Max: new(5.0)}},
		{Name: "mode", ConfigField: spec.ConfigField{Type: spec.EnumField, Values: []string{"ask", "pass"}}},
		{Name: "allow", ConfigField: spec.ConfigField{Type: spec.ListField}},
	}}}
	return Plan(in)
}

func TestErrorsArePlaced(t *testing.T) {
	const steps = "steps: {user: Go, sent: x}"
	// A caret stands before the place of the error.
	for scenario, want := range map[string]string{
		`^a: {steps: [{user: Go}, {tool: read}]}`:                           "scenario-no-assertion asserts nothing",
		`^a: {steps: []}`:                                                   "scenario-no-assertion asserts nothing",
		`^a: {steps: {tool: x, subagent: {says: y}, sent: {has: []}}}`:      "scenario-no-assertion asserts nothing",
		`a: {steps: {user: Go, ^tool: read, sent: x}}`:                      "scenario-invalid both user and tool",
		`a: {steps: [{user: Go}, {^sent: x}]}`:                              "scenario-invalid neither user nor tool",
		`a: {steps: {user: /go, ^args: {a: 1}, sent: x}}`:                   "scenario-invalid without a tool",
		`a: {steps: {user: Go, ^returns: x}}`:                               "scenario-invalid returns nothing",
		`a: {steps: {tool: x, returns: x, ^refused: y}}`:                    "scenario-invalid both returns and refused",
		`a: {steps: {tool: x, ^refused: true}}`:                             "scenario-invalid takes text",
		`a: {steps: {tool: x, ^asks: False}}`:                               "scenario-invalid takes text",
		`a: {steps: {tool: x, ^approve: false, refused: y}}`:                "scenario-invalid does not expect",
		`a: {steps: {tool: x, ^returns: [y, ""]}}`:                          "scenario-invalid blank text",
		`a: {steps: {tool: x, leaves: {^/etc/passwd: root}}}`:               "scenario-invalid no path in its workspace",
		`a: {steps: {tool: x, subagent: {calls: [{^returns: y}]}}}`:         "scenario-invalid without a tool",
		`a: {steps: {tool: x, subagent: {calls: {tool: y, ^refused: no}}}}`: "scenario-invalid takes text",
		`a: {files: {^../up: x}, ` + steps + `}`:                            "scenario-invalid no path in its workspace",
		`a: {files: {^d: x, d/e: y}, ` + steps + `}`:                        "scenario-invalid the folder of d/e",
		`a: {config: {^strikt: true}, ` + steps + `}`:                       `scenario-config "strict"`,
		`a: {config: {^strict: "yes"}, ` + steps + `}`:                      "scenario-config true or false",
		`a: {config: {^most: 6}, ` + steps + `}`:                            "scenario-config at most 5",
		`a: {config: {^mode: other}, ` + steps + `}`:                        "scenario-config ask, pass",
	} {
		code, words, _ := strings.Cut(want, " ")
		_, problems := plan(t, strings.Replace(scenario, "^", "", 1))
		if len(problems) != 1 {
			t.Errorf("%s: got %v", scenario, problems)
			continue
		}
		got, column := problems[0], len("  ")+strings.Index(scenario, "^")+1
		if got.Code != code || !strings.Contains(got.Message+got.Hint, words) || got.Line != 4 || got.Column != column {
			t.Errorf("%s: got %v (%s), want %s at column %d", scenario, got, got.Hint, want, column)
		}
	}
}

// Later releases of gen verify the packages of this one, so this form stays readable.
func TestAScenarioTravelsAsJSON(t *testing.T) {
	part, problems := plan(t, `a: {config: {allow: ls}, files: {a.txt: A}, steps: [{user: /go, returns: 1.10},
      {tool: x, args: {n: 1}, asks: [p, q], approve: false, refused: {lacks: r}, leaves: {b: null, c: ""}, subagent: {calls: {tool: y}}}]}`)
	got, err := json.Marshal(part.Promises.Scenarios)
	want := `[{"name":"a","config":{"allow":["ls"]},"files":{"a.txt":"A"},"steps":[{"user":"/go","returns":{"has":["1.10"]}},` +
		`{"tool":"x","args":{"n":1},"refused":{"lacks":["r"]},"asks":{"has":["p","q"]},"rejects":true,` +
		`"leaves":{"b":{},"c":{"has":[""]}},"subagent":{"calls":[{"tool":"y"}],"says":"done"}}]}]`
	if len(problems) > 0 || err != nil || string(got) != want {
		t.Errorf("got %s, %v, %v", got, problems, err)
	}
}
