package verify

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/placeholder"
	"dshgen/generator/internal/promise"
)

func (t *trial) agents(ctx context.Context, check *Check) error {
	started, _ := shared(t.rig, "agents", func() (map[agentKey]string, error) { return t.startTogether(ctx), nil })
	var items []item
	for _, agent := range t.promises.Agents {
		remark := new(string)
		try := func(ctx context.Context) error {
			if task, ok := started[agentKey{agent.Tool, agent.Name}]; ok && t.judgeAgent(agent, task, called{Outcome: host.Outcome{Ran: true}}, remark) == nil {
				return nil
			}
			return t.startAgent(ctx, agent, remark)
		}
		items = append(items, item{name: "the agent " + agent.Name, try: try, remark: remark})
	}
	tried, err := t.tryItems(ctx, check, sideBySide, items)
	check.pass("%s started, each with its instructions and tools", count(tried, "agent"))
	return err
}

type agentKey struct{ tool, name string }

func newTask() string { return "Say that you are done. Task " + rand.Text() }

// startTogether starts the set's agents from a few sessions, as a session for each would double the cost. It returns the
// tasks of those whose calls gave no error. Any other is started again alone, where the cause shows.
func (r *rig) startTogether(ctx context.Context) map[agentKey]string {
	var keys []agentKey
	for _, t := range r.trials {
		if t.promises != nil {
			for _, agent := range t.promises.Agents {
				keys = append(keys, agentKey{agent.Tool, agent.Name})
			}
		}
	}
	started := map[agentKey]string{}
	for batch := range slices.Chunk(keys, sideBySide) {
		tasks, calls := make([]string, len(batch)), make([]host.Call, len(batch))
		for i, key := range batch {
			tasks[i] = newTask()
			calls[i] = host.NewCall(key.tool, host.Args{"agent": key.name, "prompt": tasks[i]})
		}
		session, err := r.dsh.NewSession(ctx, host.SessionOptions{})
		if err != nil {
			break
		}
		results, _ := session.Use(ctx, calls...)
		for i, result := range results {
			if !strings.HasPrefix(result.Text, "Error") {
				started[batch[i]] = tasks[i]
			}
		}
	}
	return started
}

func (t *trial) startAgent(ctx context.Context, agent promise.Agent, remark *string) error {
	task := newTask()
	call, err := callAlone(ctx, t.dsh, agent.Tool, host.Args{"agent": agent.Name, "prompt": task})
	if err != nil {
		return err
	}
	return t.judgeAgent(agent, task, call, remark)
}

// judgeAgent looks at what the model was sent after a call that gave an agent this task.
func (t *trial) judgeAgent(agent promise.Agent, task string, call called, remark *string) error {
	requests := t.dsh.Requests()
	child := slices.IndexFunc(requests, func(r host.Request) bool { return r.Step() == 0 && strings.Contains(r.UserText(), task) })
	parent := slices.IndexFunc(requests, func(r host.Request) bool {
		return slices.ContainsFunc(r.Results(), func(result host.Result) bool { return strings.Contains(result.Arguments, task) })
	})
	switch {
	case !call.Ran:
		return refusedFirst(call)
	case call.Failed, child < 0, parent < 0:
		return fmt.Errorf("does not start: %s", excerpt(call.text))
	}
	text, err := t.read(agent.File)
	if err != nil {
		return fmt.Errorf("has no text in the package: %w", err)
	}
	if lack := lacking(placeholder.Known(text, placeholder.Values{Root: t.root}), requests[child].System()); lack != "" {
		return fmt.Errorf("is not sent its instructions: %s", lack)
	}
	return t.compareTools(agent, requests[child].ToolNames(), requests[parent].ToolNames(), remark)
}

// compareTools checks an agent's tools against its lists. Tools that the profile does not offer at all are not
// expected.
func (t *trial) compareTools(agent promise.Agent, has, offered []string, remark *string) error {
	extra := slices.DeleteFunc(slices.Clone(has), func(tool string) bool {
		return (agent.Allow == nil || mayName(agent.Allow, tool)) && !names(agent.Deny, tool)
	})
	if len(extra) > 0 {
		return fmt.Errorf("has tools that it must not have: %s", strings.Join(extra, ", "))
	}
	named := slices.DeleteFunc(slices.Clone(offered), func(tool string) bool { return !names(agent.Allow, tool) || mayName(agent.Deny, tool) })
	if lacking := without(named, has); len(lacking) > 0 {
		return fmt.Errorf("lacks tools that it was promised: %s", strings.Join(lacking, ", "))
	}
	absent := slices.DeleteFunc(slices.Clone(agent.Allow), func(pattern string) bool {
		return slices.ContainsFunc(offered, func(tool string) bool { return mayName([]string{pattern}, tool) })
	})
	switch {
	case len(has) > 0:
		// The lists name DSH's tools for every profile and system, so only a server's tool is worth a note.
		if absent = slices.DeleteFunc(absent, func(tool string) bool { return !strings.HasPrefix(tool, "mcp__") }); len(absent) > 0 {
			*remark = "runs without " + strings.Join(absent, ", ") + ", which no running server has"
		}
	case agent.Allow == nil:
		return errors.New("has no tools at all")
	case slices.ContainsFunc(absent, t.ofIdleServer):
		return untriedf("its only tools are those of a server that was not run: %s", strings.Join(absent, ", "))
	case len(absent) > 0:
		return fmt.Errorf("has no tools, as none of those that it lists exists: %s", strings.Join(absent, ", "))
	}
	return nil
}
