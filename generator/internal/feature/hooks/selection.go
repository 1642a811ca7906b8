package hooks

import (
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/sourcehost"
)

// checkHookSelection refuses a typo in the spec's choice of hooks, which would turn a guard off or leave unwanted code
// on.
func checkHookSelection(in *feature.Input) (problems diag.List) {
	if !in.Spec.Hooks.On {
		return nil
	}
	selection := in.Spec.Hooks.Value
	var events, commands []string
	for _, hook := range in.Inventory.Hooks {
		events, commands = append(events, hook.Event), append(commands, hook.Label())
	}
	if len(events) == 0 {
		problems.Add(diag.Warnf(diag.HookNone, in.Spec.At("hooks"), "hooks are on, but no hook was found").
			WithHint("remove the key, or check source.dir and source.dialect: hooks are read from the manifest and from hooks/hooks.json"))
	}
	for i, event := range selection.Events {
		if !slices.Contains(events, event) {
			problems.Add(diag.Errorf(diag.HookUnknown, in.Spec.ValueAt("hooks", "events", i), "upstream has no %s hook", event).
				WithHint("%s", diag.Suggest(event, events)))
		}
	}
	for i, text := range selection.Exclude {
		if text == "" || !slices.ContainsFunc(commands, func(command string) bool { return strings.Contains(command, text) }) {
			problems.Add(diag.Errorf(diag.HookUnknown, in.Spec.ValueAt("hooks", "exclude", i), "no hook's command holds %q", text).
				WithHint("give a part of the command as upstream wrote it, such as the script's name"))
		}
	}
	for i, entry := range selection.Also {
		if known := allOptIns(); !slices.Contains(known, entry) {
			problems.Add(diag.Errorf(diag.HookUnknown, in.Spec.ValueAt("hooks", "also", i), "%q is not among the hooks that are off by default", entry).
				WithHint("%s", diag.Suggest(entry, known)))
		}
	}
	if selection.StopLimit != nil && *selection.StopLimit < 0 {
		problems.Add(diag.Errorf(diag.SpecValue, in.Spec.ValueAt("hooks", "stopLimit"), "stopLimit is negative").WithHint("give 0 or more"))
	}
	return problems
}

// allOptIns lists what hooks.also may hold.
func allOptIns() []string {
	entries := sourcehost.Gather(func(host *sourcehost.Host) (entries []string) {
		for _, form := range host.Hooks.Forms {
			entries = append(entries, form.Types...)
			for name, event := range form.Events {
				if event.OptIn {
					entries = append(entries, name)
				}
			}
		}
		return entries
	})
	return slices.Sorted(slices.Values(append(entries, dialect.InHeaders, dialect.WithSettings)))
}
