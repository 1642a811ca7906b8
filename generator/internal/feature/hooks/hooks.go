// Package hooks decides how each of upstream's hooks runs in DSH.
package hooks

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/render"
	"dshgen/generator/internal/sourcehost"
)

// Module is the runtime module that runs the hooks. It is bundled with only the hook formats (forms) that they use.
const Module = "host/features/hooks.ts"

type hooksData struct {
	Hooks     []hookData `json:"hooks"`
	LeftOff   []string   `json:"leftOff"`
	StopLimit int        `json:"stopLimit"`
	// Tools gives, for each form, upstream's names for each DSH tool.
	Tools   map[string]map[string][]string `json:"tools"`
	Servers []dialect.ServerPrefix         `json:"servers"`
	// OtherServers has upstream's prefixes for the tools of any other server, whose name replaces {server}.
	OtherServers []string `json:"otherServers"`
	// Documents gives upstream's names for each skill and agent. The first is the one that the source host reports to
	// hooks.
	Documents map[string][]string `json:"documents"`
	// Names gives what DSH calls upstream's names.
	Names              map[string]string `json:"names"`
	RootVariables      []string          `json:"rootVariables"`
	DataVariables      []string          `json:"dataVariables"`
	WorkspaceVariables []string          `json:"workspaceVariables"`
	SessionVariables   []string          `json:"sessionVariables"`
}

// Plan runs upstream's hook scripts, unmodified, on DSH's events.
func Plan(in *feature.Input) (feature.Part, diag.List) {
	part := feature.Part{Name: "hooks"}
	problems := checkHookSelection(in)
	variables := in.Inventory.Host().Variables // Scripts detect their source host by these variables, so no other host's are set.
	data := hooksData{
		Hooks: []hookData{}, LeftOff: []string{}, StopLimit: in.Spec.Hooks.Value.StopLimit, Tools: map[string]map[string][]string{},
		Servers: in.Inventory.ServerPrefixes(), Documents: upstreamNames(in), Names: in.Adapted.Names,
		RootVariables: nonNil(variables.Root), DataVariables: nonNil(variables.Data), WorkspaceVariables: nonNil(variables.Workspace),
		SessionVariables: sourcehost.Gather(func(h *sourcehost.Host) []string { return h.Variables.Session }),
	}
	var rows [][]string
	var filters []string
	forms := map[string]bool{}
	for _, upstream := range in.Inventory.Hooks {
		skipped := dialect.Skipped{What: strings.TrimSpace(upstream.Event + " hook " + hookLabel(upstream)), Path: upstream.At.File}
		if skipped.Reason = deselection(in, upstream); skipped.Reason != "" {
			part.Skipped = append(part.Skipped, skipped)
			continue
		}
		hook, remarks, err := readHook(in, upstream)
		if err != nil {
			skipped.Reason = err.Error()
			part.Skipped = append(part.Skipped, skipped)
			data.LeftOff = append(data.LeftOff, skipped.What+": "+skipped.Reason)
			problems.Add(diag.Warnf(diag.HookLeftOff, upstream.At, "this %s hook is left off: %v", upstream.Event, err).
				WithHint("to accept that, leave it out with hooks.events or hooks.exclude"))
			continue
		}
		for _, remark := range remarks {
			problems.Add(diag.Notef(diag.HookPartial, upstream.At, "in this %s hook, %s", upstream.Event, remark))
		}
		data.Hooks, data.Tools[hook.Form] = append(data.Hooks, hook), hookToolNames(in, hook.form)
		forms[hook.form.Module()] = true
		filters = append(filters, upstream.Matcher, string(upstream.Options["if"]))
		part.Safety = part.Safety || hook.guards()
		part.Runs = append(part.Runs, fmt.Sprintf("On %s, outside DSH's sandbox: %s", hook.Event, hook.Label))
		rows = append(rows, []string{render.Text(hook.Event), render.Text(upstream.Matcher), render.Cell(hook.Label), render.Text(strings.Join(remarks, "; "))})
	}
	part.Promises.Hooks = data.promised()
	data.OtherServers = in.Inventory.OtherServerPrefixes(filters)
	// Even if every hook is left off, the part exists, so that the status can say why nothing happens.
	if len(data.Hooks)+len(data.LeftOff) > 0 {
		part.Host = &feature.Code{
			Module: Module, With: slices.Sorted(maps.Keys(forms)), Inject: []string{"agents", "subprocess", "tools"}, Data: data, SharesStderr: true,
		}
	}
	if len(rows) > 0 {
		part.Compatibility = []feature.Section{{Title: "Hooks", Body: render.Table([]string{"Event", "Matcher", "Command", "Limits"}, rows)}}
	}
	return part, problems
}

func deselection(in *feature.Input, hook dialect.Hook) string {
	selection := in.Spec.Hooks.Value
	switch {
	case !in.Spec.Hooks.On:
		return "the spec does not turn hooks on"
	case len(selection.Events) > 0 && !slices.Contains(selection.Events, hook.Event):
		return "hooks.events does not list it"
	case slices.ContainsFunc(selection.Exclude, func(text string) bool { return strings.Contains(hookLabel(hook), text) }):
		return "hooks.exclude leaves it out"
	}
	return ""
}

// checkHookSelection refuses a typo in the spec's choice of hooks, which would turn a guard off or leave unwanted code
// on.
func checkHookSelection(in *feature.Input) (problems diag.List) {
	if !in.Spec.Hooks.On {
		return nil
	}
	selection := in.Spec.Hooks.Value
	var events, commands []string
	for _, hook := range in.Inventory.Hooks {
		events, commands = append(events, hook.Event), append(commands, hookLabel(hook))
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
	if selection.StopLimit < 0 {
		problems.Add(diag.Errorf(diag.SpecValue, in.Spec.ValueAt("hooks", "stopLimit"), "stopLimit is negative").WithHint("give 0 or more"))
	}
	return problems
}

// upstreamNames gives what the source host calls each skill and agent: with the plugin's name, then without.
func upstreamNames(in *feature.Input) map[string][]string {
	names := map[string][]string{}
	for _, d := range slices.Concat(in.Documents(dialect.Skill), in.Documents(dialect.Agent)) {
		if len(d.Upstream) == 0 {
			continue
		}
		if plugin := in.Inventory.Plugin.Name; plugin != "" {
			names[d.Name] = []string{plugin + ":" + d.ScopedName()}
		}
		names[d.Name] = append(names[d.Name], d.Upstream[0])
	}
	return names
}

// nonNil keeps JSON from writing null, for a source host that has no such names.
func nonNil(names []string) []string { return append([]string{}, names...) }
