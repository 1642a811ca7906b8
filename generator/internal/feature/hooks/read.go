package hooks

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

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
	// Label is the command as upstream wrote it, or the like for another type, for messages.
	Label string `json:"label"`
	// Owner is set for a hook in a document's header.
	Owner *hookOwner `json:"owner,omitempty"`
	// A hook has a command, unless it has one of these two.
	Request  *hookRequest  `json:"request,omitempty"`
	Question *hookQuestion `json:"question,omitempty"`
	Command  string        `json:"command"`
	// Args is nil for a command that a shell reads.
	Args []string `json:"args" ts:"string[] | null"`
	// Env holds variables of its own.
	Env map[string]string `json:"env,omitempty"`
	// Matcher is a regular expression; absent matches all.
	Matcher   string         `json:"matcher,omitempty"`
	Condition *hookCondition `json:"condition,omitempty"`
	TimeoutMs int            `json:"timeoutMs"`
	// Background hooks do not hold up the agent. With rewake, a block sets the agent to work again.
	Background string `json:"background,omitempty" enum:"async,rewake"`
	Sequential bool   `json:"sequential,omitempty"`
	FailClosed bool   `json:"failClosed,omitempty"`
	LoopLimit  *int   `json:"loopLimit,omitempty"`
	// OwnsLoop reports that upstream has set the loop's limit, or has lifted it.
	OwnsLoop bool `json:"ownsLoop,omitempty"`

	form  sourcehost.Form
	event sourcehost.Event
}

func (h *hookData) guards() bool {
	return h.Background == "" && h.Moment.Guards()
}
func (h *hookData) onTool() bool {
	return h.Moment == sourcehost.MomentBeforeTool || h.Moment == sourcehost.MomentAfterTool || h.Moment == sourcehost.MomentPermission
}

// readHook converts one of upstream's hooks for the runtime. Its error says why it cannot run as upstream meant it;
// remarks say what it will miss.
func readHook(in *feature.Input, upstream dialect.Hook) (hook hookData, remarks []string, err error) {
	format := in.Inventory.FormatOf(upstream)
	owner, name, err := ownerOf(in, upstream)
	form, event, hasEvent := format.Find(name)
	hook = hookData{
		Form: form.Name, Event: name, Moment: event.Moment, Label: upstream.Label(), Owner: owner, Command: upstream.Command,
		form: form, event: event,
	}
	if !hasEvent {
		return hook, nil, unknownEvent(format, name)
	}
	if err = cmp.Or(err, hook.setType(upstream)); err != nil {
		return hook, nil, err
	}
	remarks = append(hook.setTimeout(upstream), hook.Request.remarks(in)...)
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
	if hook.Moment == sourcehost.MomentEnd || hook.Moment == sourcehost.MomentFailure {
		hook.Background = "" // DSH may be exiting, and would end a hook that nothing waits for.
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
	unstarted, err := checkAgentMatcher(in, &hook, upstream.Matcher)
	if err != nil {
		return hook, nil, err
	}
	if err = placeSettings(in, &hook); err == nil && upstream.Type == sourcehost.TypeCommand {
		err = setCommand(in, &hook)
	}
	return hook, slices.Concat(remarks, unmatched, unstarted), err
}

func unknownEvent(format sourcehost.Hooks, name string) error {
	for _, form := range format.Forms {
		for known := range form.Events {
			if strings.EqualFold(known, name) {
				return fmt.Errorf("its source host spells that event %s", known)
			}
		}
	}
	return errors.New("the package runs no hook of that event")
}

func (h *hookData) setTimeout(upstream dialect.Hook) (remarks []string) {
	longest := 24 * time.Hour.Seconds()
	if h.Moment == sourcehost.MomentEnd {
		if longest = h.event.TimeoutSeconds; upstream.TimeoutSeconds > longest {
			remarks = []string{fmt.Sprintf("the timeout is cut to %g s, as DSH waits no longer when it exits", longest)}
		}
	}
	seconds := cmp.Or(upstream.TimeoutSeconds, modelSeconds[upstream.Type], h.event.TimeoutSeconds, h.form.TimeoutSeconds)
	h.TimeoutMs = max(1, int(1000*min(seconds, longest)))
	return remarks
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
	case "env":
		return json.Unmarshal(raw, &h.Env) == nil, nil
	case "if":
	case "url", "headers", "allowedEnvVars":
		return h.Request != nil, nil
	case "prompt", "continueOnBlock":
		return h.Question != nil, nil
	case "once":
		if h.Owner == nil || h.Owner.IsAgent {
			return false, nil
		}
		h.Owner.Once = on
	case "async", "asyncRewake":
		if on {
			h.Background = map[string]string{"async": "async", "asyncRewake": "rewake"}[key]
		}
	case "sequential":
		h.Sequential = on
	case "loop_limit":
		if h.OwnsLoop = true; json.Unmarshal(raw, &h.LoopLimit) != nil {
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
