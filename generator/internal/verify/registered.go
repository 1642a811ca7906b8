package verify

import (
	"context"
	"regexp"
	"slices"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/placeholder"
)

var listenerLabel = regexp.MustCompile(`^ctx\.on\("(.*)"\)$`)

// registered compares DSH with and without a hand-written plugin, and fails one that does nothing at all.
func (t *trial) registered(ctx context.Context, check *Check) error {
	stock, err := t.baseline()
	if err != nil {
		return err
	}
	fibers, err := t.dsh.Fibers(ctx)
	if err != nil {
		return err
	}
	found := &Registered{
		Skills:   without(skillNames(t.seen), skillNames(stock)),
		Commands: without(commandNames(t.seen), commandNames(stock)),
		Tools:    without(t.seen.request.ToolNames(), stock.request.ToolNames()),
		Services: without(t.seen.inventory.Services, slices.Concat(stock.inventory.Services, t.line.HostServices)),
		Prompt:   without(t.seen.prompt, stock.prompt),
	}
	t.leaveOutOthers(found)
	busy := false
	for _, fiber := range slices.DeleteFunc(fibers, func(fiber host.Fiber) bool { return !t.owns(fiber) }) {
		// An inactive part is left to the "active" check.
		busy = busy || fiber.State != "active" || slices.ContainsFunc(fiber.Effects, func(label string) bool { return label != "ctx.plugin()" })
		for _, label := range fiber.Effects {
			if match := listenerLabel.FindStringSubmatch(label); match != nil && !slices.Contains(found.Events, match[1]) {
				found.Events = append(found.Events, match[1])
			}
		}
	}
	slices.Sort(found.Events)
	t.found = found
	if t.report.Registered == nil {
		t.report.Registered = found
	}

	visible := slices.Concat(found.Skills, found.Commands, found.Tools, found.Services, found.Prompt)
	if len(visible) == 0 && !busy && !t.hasClient && len(t.added) > 0 {
		check.fail("it installs, starts and does nothing: it registers no skill, command, tool, prompt, service, listener or effect")
	}
	check.pass("%s, %s, %s, %s, %s", count(len(found.Skills), "skill"), count(len(found.Commands), "command"),
		count(len(found.Tools), "tool"), count(len(found.Prompt), "prompt paragraph"), count(len(found.Events), "event"))
	if len(found.Commands) > 0 {
		check.note("its commands were not dispatched, as nothing says what input is harmless")
	}
	return nil
}

// leaveOutOthers drops what the generated plugins of the set promise. Nothing tells two hand-written ones apart.
func (t *trial) leaveOutOthers(found *Registered) {
	for _, other := range t.trials {
		if other.promises == nil {
			continue
		}
		for _, skill := range other.promises.Skills {
			found.Skills = without(found.Skills, []string{skill.Name})
		}
		for _, command := range other.promises.Commands {
			found.Commands = without(found.Commands, []string{command.Name})
		}
		found.Tools = slices.DeleteFunc(found.Tools, other.ownsTool)
		for _, section := range other.promises.Sections {
			for _, stretch := range placeholder.Known(section.Text, placeholder.Values{Root: other.root}) {
				found.Prompt = without(found.Prompt, pieces(neutral(stretch, t.home, t.dsh), "\n\n"))
			}
		}
	}
}

func skillNames(seen *observation) []string {
	var names []string
	for _, skill := range seen.inventory.Skills {
		names = append(names, skill.Name)
	}
	return names
}

func commandNames(seen *observation) []string {
	var names []string
	for _, command := range seen.inventory.Commands {
		names = append(names, command.Name)
	}
	return names
}
