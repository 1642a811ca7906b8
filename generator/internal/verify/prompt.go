package verify

import (
	"context"

	"dshgen/generator/internal/placeholder"
)

func (t *trial) prompt(_ context.Context, check *Check) error {
	system := t.seen.request.System()
	for _, section := range t.promises.Sections {
		if lack := lacking(placeholder.Known(section.Text, placeholder.Values{Root: t.root}), system); lack != "" {
			check.fail("the section %s is not in the system prompt: %s", section.Name, lack)
		}
	}
	check.pass("%s in the model's system prompt", count(len(t.promises.Sections), "section"))
	return nil
}

func (t *trial) tools(_ context.Context, check *Check) error {
	for _, name := range without(t.promises.Tools, t.seen.request.ToolNames()) {
		if t.ofIdleServer(name) {
			check.NotRun = append(check.NotRun, "the tool "+name+": its server was not run")
		} else {
			check.fail("the tool %s is not offered to the model", name)
		}
	}
	check.pass("%s offered to the model", count(len(t.promises.Tools)-len(check.NotRun), "tool"))
	return nil
}
