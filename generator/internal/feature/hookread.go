package feature

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
)

// The moments at which DSH can run a hook.
const (
	atStart         = "start"
	atPrompt        = "prompt"
	atBeforeTool    = "beforeTool"
	atAfterTool     = "afterTool"
	atResponse      = "response"
	atStop          = "stop"
	atSubagentStart = "subagentStart"
	atSubagentStop  = "subagentStop"
)

type hookData struct {
	// Form is the dialect whose input and output the script expects.
	Form    string `json:"form"`
	Event   string `json:"event"`
	Moment  string `json:"moment"`
	Label   string `json:"label"`
	Command string `json:"command"`
	// Args is nil for a command that a shell reads.
	Args       []string       `json:"args"`
	Matcher    string         `json:"matcher,omitempty"`
	Condition  *hookCondition `json:"condition,omitempty"`
	TimeoutMs  int            `json:"timeoutMs"`
	Background string         `json:"background,omitempty"`
	Sequential bool           `json:"sequential,omitempty"`
	FailClosed bool           `json:"failClosed,omitempty"`
	LoopLimit  *int           `json:"loopLimit,omitempty"`
}

func (h *hookData) guards() bool {
	return h.Background == "" && (h.Moment == atBeforeTool || h.Moment == atPrompt)
}
func (h *hookData) onTool() bool { return h.Moment == atBeforeTool || h.Moment == atAfterTool }

// momentOf finds an event among those that the dialect's host has and DSH can give.
func momentOf(upstream, event string) (form, moment string) {
	moments := map[string]map[string]string{
		dialect.Claude: {
			"SessionStart": atStart, "UserPromptSubmit": atPrompt, "PreToolUse": atBeforeTool, "PostToolUse": atAfterTool,
			"PostToolUseFailure": atAfterTool, "Stop": atStop, "SubagentStart": atSubagentStart, "SubagentStop": atSubagentStop,
		},
		dialect.Cursor: {
			"sessionStart": atStart, "beforeSubmitPrompt": atPrompt, "afterAgentResponse": atResponse, "stop": atStop,
			"preToolUse": atBeforeTool, "beforeShellExecution": atBeforeTool, "beforeReadFile": atBeforeTool,
			"postToolUse": atAfterTool, "postToolUseFailure": atAfterTool, "afterShellExecution": atAfterTool, "afterFileEdit": atAfterTool,
		},
		dialect.Gemini: {
			"SessionStart": atStart, "BeforeAgent": atPrompt, "BeforeTool": atBeforeTool, "AfterTool": atAfterTool, "AfterAgent": atStop,
		},
	}
	if moment, ok := moments[upstream][event]; ok || upstream == dialect.Gemini {
		return upstream, moment
	}
	return dialect.Claude, moments[dialect.Claude][event] // Codex and Cursor read Claude Code's hooks too.
}

// readHook settles one hook. Its error says why it cannot run as upstream meant it; remarks say what it will miss.
func (in *Input) readHook(upstream dialect.Hook) (hook hookData, remarks []string, err error) {
	hook = hookData{Event: upstream.Event, Label: hookLabel(upstream), Command: upstream.Command}
	hook.Form, hook.Moment = momentOf(in.Inventory.Dialect, upstream.Event)
	switch {
	case upstream.Type != "command":
		return hook, nil, fmt.Errorf("its type is %s, and only command hooks run", upstream.Type)
	case hook.Moment == "":
		return hook, nil, errors.New("DSH has nothing that stands for that event")
	}
	const longestSeconds = 24 * 60 * 60
	hook.TimeoutMs = max(1, int(1000*min(cmp.Or(upstream.TimeoutSeconds, hook.defaultSeconds()), longestSeconds)))
	if hook.Form == dialect.Cursor && hook.Moment == atStop {
		hook.LoopLimit = new(5)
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
	hook.FailClosed = hook.FailClosed || in.Spec.Hooks.Value.FailClosed
	unmatched, err := in.setMatcher(&hook, upstream.Matcher)
	if err != nil {
		return hook, nil, err
	}
	return hook, append(remarks, unmatched...), in.setCommand(&hook)
}

func (h *hookData) defaultSeconds() float64 {
	switch {
	case h.Form != dialect.Claude:
		return 60
	case h.Moment == atPrompt:
		return 30
	}
	return 600
}

// set reads one option. One that would narrow the hook, and cannot be honoured, is an error.
func (h *hookData) set(key string, raw json.RawMessage) (known bool, err error) {
	on := string(raw) == "true"
	switch key {
	case "args":
		if json.Unmarshal(raw, &h.Args) != nil {
			err = errors.New("its args are not a list of texts")
		}
	case "if":
		h.Condition, err = h.readCondition(raw)
	case "async", "asyncRewake":
		if on {
			h.Background = map[string]string{"async": "async", "asyncRewake": "rewake"}[key]
		}
	case "sequential":
		h.Sequential = on
	case "failClosed":
		h.FailClosed = on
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
