package scenarios

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/feature/config"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/spec"
)

// checker gathers the problems of one scenario.
type checker struct {
	in       *feature.Input
	name     string
	problems diag.List
}

// place is a path of keys inside the scenario.
type place []any

func (p place) to(keys ...any) place { return append(slices.Clip(p), keys...) }

func (c *checker) refuse(code diag.Code, at place, problem, hint string) {
	c.problems.Add(diag.Errorf(code, c.in.Spec.At(place{"tests", c.name}.to(at...)...), "the scenario %q %s", c.name, problem).WithHint("%s", hint))
}

// config returns the settings as the plugin takes them.
func (c *checker) config(given spec.Map[any]) map[string]any {
	var fields []feature.Field
	var names []string
	for _, part := range c.in.Earlier {
		for _, field := range part.Fields {
			fields, names = append(fields, field), append(names, field.Name)
		}
	}
	values := map[string]any{}
	for _, entry := range given {
		at := place{"config", entry.Key}
		i := slices.Index(names, entry.Key)
		if i < 0 {
			c.refuse(diag.ScenarioConfig, at, fmt.Sprintf("sets %s, which is no setting of this port", entry.Key), diag.Suggest(entry.Key, names))
			continue
		}
		var want string
		if values[entry.Key], want = config.ValueFor(fields[i], entry.Value); want != "" {
			c.refuse(diag.ScenarioConfig, at, fmt.Sprintf("gives %s a value that it does not take", entry.Key), "write "+want)
		}
	}
	return values
}

func (c *checker) scenario(given spec.Scenario, scenario promise.Scenario) {
	for _, name := range given.Files.Keys() {
		c.path(place{"files", name}, name)
		if i := slices.IndexFunc(given.Files, func(other spec.Entry[string]) bool { return strings.HasPrefix(other.Key, name+"/") }); i >= 0 {
			c.refuse(diag.ScenarioInvalid, place{"files", name}, fmt.Sprintf("has %s both as a file and as the folder of %s", name, given.Files[i].Key), "remove one")
		}
	}
	for i, step := range given.Steps {
		c.step(place{"steps", i}, step)
	}
	if !slices.ContainsFunc(scenario.Steps, asserts) {
		c.refuse(diag.ScenarioNoAssertion, nil, "asserts nothing", "give a step returns, refused, sent, asks or leaves")
	}
}

func asserts(step promise.Step) bool {
	if child := step.Subagent; child != nil && (!child.Sent.IsZero() || slices.ContainsFunc(child.Calls, asserts)) {
		return true
	}
	return len(step.Leaves) > 0 || !step.Returns.IsZero() || !step.Refused.IsZero() || !step.Sent.IsZero() || !step.Asks.IsZero()
}

func (c *checker) step(at place, step spec.Step) {
	speaks := strings.TrimSpace(step.User) != ""
	switch {
	case speaks && step.Tool != "":
		c.refuse(diag.ScenarioInvalid, at.to("tool"), "has a step with both user and tool", "make them two steps")
	case !speaks && step.Tool == "":
		c.refuse(diag.ScenarioInvalid, at, "has a step with neither user nor tool", "add one, or move these keys into the step above")
	case speaks && len(step.Args) > 0:
		c.refuse(diag.ScenarioInvalid, at.to("args"), "has args in a step without a tool", "write a command's input after its name")
	case speaks && isGiven(step.Returns) && !strings.HasPrefix(step.User, "/"):
		c.refuse(diag.ScenarioInvalid, at.to("returns"), "has returns on a message, which returns nothing", "use sent, for what the model gets")
	}
	c.expectations(at, step.Call)
	if step.Subagent == nil {
		return
	}
	c.texts(at.to("subagent", "sent"), step.Subagent.Sent)
	for i, call := range step.Subagent.Calls {
		at := at.to("subagent", "calls", i)
		if call.Tool == "" {
			c.refuse(diag.ScenarioInvalid, at, "has a subagent's call without a tool", "add tool: NAME")
		}
		c.expectations(at, call)
	}
}

func (c *checker) expectations(at place, call spec.Call) {
	if isGiven(call.Returns) && isGiven(call.Refused) {
		c.refuse(diag.ScenarioInvalid, at.to("refused"), "has a step with both returns and refused", "keep one")
	}
	if !call.Approve && !isGiven(call.Asks) {
		c.refuse(diag.ScenarioInvalid, at.to("approve"), "answers a question that it does not expect", "add asks, with words of the question")
	}
	c.texts(at.to("returns"), call.Returns)
	c.texts(at.to("refused"), call.Refused)
	c.texts(at.to("sent"), call.Sent)
	c.texts(at.to("asks"), call.Asks)
	// A misspelt tool is refused too, so only the reason's text shows that the intended guard refused.
	c.notASwitch(at.to("refused"), call.Refused, "give words of the reason; for a step that must succeed, leave refused out")
	c.notASwitch(at.to("asks"), call.Asks, "give words of the question; for a step that must ask nothing, leave asks out")
	for _, name := range call.Leaves.Keys() {
		c.path(at.to("leaves", name), name)
	}
}

func isGiven(texts spec.Texts) bool { return !promise.Texts(texts).IsZero() }

func (c *checker) texts(at place, texts spec.Texts) {
	if slices.ContainsFunc(slices.Concat(texts.Has, texts.Lacks), func(text string) bool { return strings.TrimSpace(text) == "" }) {
		c.refuse(diag.ScenarioInvalid, at, "looks for a blank text, which proves nothing", "give the words to look for")
	}
}

func (c *checker) notASwitch(at place, texts spec.Texts, hint string) {
	if len(texts.Has) == 1 && slices.Contains([]string{"true", "false", "yes", "no"}, strings.ToLower(texts.Has[0])) {
		c.refuse(diag.ScenarioInvalid, at, fmt.Sprintf("has %v: %s, but that key takes text", at[len(at)-1], texts.Has[0]), hint)
	}
}

func (c *checker) path(at place, name string) {
	if !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `\:`) {
		c.refuse(diag.ScenarioInvalid, at, fmt.Sprintf("names %q, which is no path in its workspace", name),
			"write a relative path with forward slashes, and no . or .. in it")
	}
}
