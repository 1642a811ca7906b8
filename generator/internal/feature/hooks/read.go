package hooks

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/sourcehost"
)

// hookData is one handler.
type hookData struct {
	// Form is the dialect whose input and output the script expects.
	Form   string            `json:"form"`
	Event  string            `json:"event"`
	Moment sourcehost.Moment `json:"moment"`
	// Label is the command as upstream wrote it, for messages.
	Label   string `json:"label"`
	Command string `json:"command"`
	// Args is nil for a command that a shell reads.
	Args []string `json:"args" ts:"string[] | null"`
	// Matcher is a regular expression; absent matches all.
	Matcher   string         `json:"matcher,omitempty"`
	Condition *hookCondition `json:"condition,omitempty"`
	TimeoutMs int            `json:"timeoutMs"`
	// Background hooks do not hold up the agent. With rewake, a block sets the agent to work again.
	Background string `json:"background,omitempty" enum:"async,rewake"`
	Sequential bool   `json:"sequential,omitempty"`
	FailClosed bool   `json:"failClosed,omitempty"`
	LoopLimit  *int   `json:"loopLimit,omitempty"`

	form     sourcehost.Form
	matching sourcehost.Matcher
}

func (h *hookData) guards() bool {
	return h.Background == "" && h.Moment.Guards()
}
func (h *hookData) onTool() bool {
	return h.Moment == sourcehost.MomentBeforeTool || h.Moment == sourcehost.MomentAfterTool
}

// readHook converts one of upstream's hooks for the runtime. Its error says why it cannot run as upstream meant it;
// remarks say what it will miss.
func readHook(in *feature.Input, upstream dialect.Hook) (hook hookData, remarks []string, err error) {
	form, event, hasEvent := in.Inventory.Host().Hooks.Find(upstream.Event)
	hook = hookData{
		Form: form.Name, Event: upstream.Event, Moment: event.Moment, Label: hookLabel(upstream), Command: upstream.Command,
		form: form, matching: event.Matcher,
	}
	switch {
	case upstream.Type != "command":
		return hook, nil, fmt.Errorf("its type is %s, and only command hooks run", upstream.Type)
	case !hasEvent:
		return hook, nil, errors.New("the package runs no hook of that event")
	}
	const longestSeconds = 24 * 60 * 60
	hook.TimeoutMs = max(1, int(1000*min(cmp.Or(upstream.TimeoutSeconds, event.TimeoutSeconds, form.TimeoutSeconds), longestSeconds)))
	if event.LoopLimit > 0 {
		hook.LoopLimit = new(event.LoopLimit)
	}
	for _, key := range slices.Sorted(maps.Keys(upstream.Options)) {
		known, err := hook.set(key, upstream.Options[key])
		if err != nil {
			return hook, nil, err
		}
		if !known {
			remarks = append(remarks, key+" has no effect")
		}
	}
	hook.FailClosed = hook.guards() && (hook.FailClosed || in.Spec.Hooks.Value.FailClosed)
	if raw, ok := upstream.Options["if"]; ok {
		if hook.Condition, err = readCondition(in, &hook, raw); err != nil {
			return hook, nil, err
		}
	}
	unmatched, err := setMatcher(in, &hook, upstream.Matcher)
	if err != nil {
		return hook, nil, err
	}
	return hook, append(remarks, unmatched...), setCommand(in, &hook)
}

// set reads one option. One that would narrow the hook, and cannot be honoured, is an error.
func (h *hookData) set(key string, raw json.RawMessage) (known bool, err error) {
	on := string(raw) == "true"
	if dialect.Fold(key) == "failclosed" {
		// Any value that is not clearly false counts as true, so that a typo never makes a guard fail open.
		h.FailClosed = strings.Trim(strings.ToLower(string(raw)), `"`) != "false"
		return true, nil
	}
	switch key {
	case "args":
		if json.Unmarshal(raw, &h.Args) != nil {
			err = errors.New("its args are not a list of texts")
		}
	case "if":
	case "async", "asyncRewake":
		if on {
			h.Background = map[string]string{"async": "async", "asyncRewake": "rewake"}[key]
		}
	case "sequential":
		h.Sequential = on
	case "loop_limit":
		if json.Unmarshal(raw, &h.LoopLimit) != nil {
			err = errors.New("its loop_limit is not a whole number")
		}
	case "shell":
		if string(raw) != `"bash"` {
			err = fmt.Errorf("it needs the shell %s, and only bash is run", raw)
		}
	case "enabled", "disabled":
		if on == (key == "disabled") {
			err = errors.New("upstream has turned it off")
		}
	case "matcher", "condition", "conditions", "filter", "paths", "pattern", "when":
		err = fmt.Errorf("its %s cannot be honoured, and without that it would run too often", key)
	default:
		return slices.Contains([]string{"comment", "description", "id", "name"}, strings.TrimLeft(key, "_$")), nil
	}
	return true, err
}

// hookLabel is the command as upstream wrote it, on one line.
func hookLabel(hook dialect.Hook) string {
	var args []string
	_ = json.Unmarshal(hook.Options["args"], &args) // Bad args are reported where the hook is read.
	return strings.Join(strings.Fields(hook.Command+" "+strings.Join(args, " ")), " ")
}
