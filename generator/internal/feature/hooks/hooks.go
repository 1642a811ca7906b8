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

// Module is the runtime module that runs the hooks. It is bundled with only the modules that they need.
const Module = "host/features/hooks.ts"

type hooksData struct {
	Hooks     []hookData `json:"hooks"`
	LeftOff   []string   `json:"leftOff"`
	StopLimit *int       `json:"stopLimit,omitempty"`
	// Tools gives, for each form, upstream's names for each DSH tool.
	Tools   map[string]map[string][]string `json:"tools"`
	Servers []dialect.ServerPrefix         `json:"servers"`
	// Endpoints describes the plugin's own servers to hooks, by their names in DSH.
	Endpoints map[string]hookEndpoint `json:"endpoints,omitempty"`
	// Callables are the skills and commands that the user can type, if a hook watches that.
	Callables []hookCallable `json:"callables,omitempty"`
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
	modules, services := map[string]bool{}, []string{"agents", "subprocess", "tools"}
	for _, upstream := range in.Inventory.Hooks {
		skipped := dialect.Skipped{What: strings.TrimSpace(upstream.Event + " hook " + upstream.Label()), Path: upstream.At.File}
		if skipped.Reason = upstream.Deselection(in.Spec); skipped.Reason != "" {
			part.Skipped = append(part.Skipped, skipped)
			continue
		}
		hook, remarks, err := readHook(in, upstream)
		hint := "to accept that, leave it out with hooks.events or hooks.exclude"
		if missing := in.Inventory.MissingOptIns(in.Spec, upstream); err == nil && len(missing) > 0 {
			err, hint = fmt.Errorf("hooks.also does not list %s", strings.Join(missing, " or ")), "add that to run it; "+hint
		}
		if err != nil {
			skipped.Reason = err.Error()
			part.Skipped = append(part.Skipped, skipped)
			data.LeftOff = append(data.LeftOff, skipped.What+": "+skipped.Reason)
			problems.Add(diag.Warnf(diag.HookLeftOff, upstream.At, "this %s hook is left off: %v", upstream.Event, err).
				WithHint("%s", hint))
			continue
		}
		for _, remark := range remarks {
			problems.Add(diag.Notef(diag.HookPartial, upstream.At, "in this %s hook, %s", upstream.Event, remark))
		}
		data.Hooks, data.Tools[hook.Form] = append(data.Hooks, hook), hookToolNames(in, hook.form)
		for _, module := range hook.modules() {
			modules[module] = true
		}
		if hook.Question != nil && hook.Question.HasTools && !slices.Contains(services, "subagents") {
			services = append(services, "subagents")
		}
		filters = append(filters, upstream.Matcher, string(upstream.Options["if"]))
		part.Safety = part.Safety || hook.guards()
		part.Runs = append(part.Runs, hook.describe())
		rows = append(rows, []string{render.Text(hook.when()), render.Text(upstream.Matcher), render.Cell(hook.Label), render.Text(strings.Join(remarks, "; "))})
	}
	part.Promises.Hooks = data.promised()
	data.Endpoints, data.Callables = endpointsOf(in, data.Hooks), callablesOf(in, data.Hooks)
	data.OtherServers = in.Inventory.OtherServerPrefixes(filters)
	// Even if every hook is left off, the part exists, so that the status can say why nothing happens.
	if len(data.Hooks)+len(data.LeftOff) > 0 {
		part.Host = &feature.Code{
			Module: Module, With: slices.Sorted(maps.Keys(modules)), Inject: services, Data: data, SharesStderr: true,
		}
	}
	if len(rows) > 0 {
		part.Compatibility = []feature.Section{{Title: "Hooks", Body: render.Table([]string{"Event", "Matcher", "Command", "Limits"}, rows)}}
	}
	return part, problems
}

// momentModules holds the runtime modules of the moments that only some packages have hooks at.
var momentModules = map[sourcehost.Moment]string{
	sourcehost.MomentStart: "exported", sourcehost.MomentExpansion: "expansion", sourcehost.MomentPermission: "approvals",
	sourcehost.MomentNotification: "notifications", sourcehost.MomentAfterBatch: "batches",
	sourcehost.MomentBeforeCompaction: "compaction", sourcehost.MomentAfterCompaction: "compaction",
	sourcehost.MomentFailure: "endings", sourcehost.MomentEnd: "endings",
}

// modules lists the runtime modules that a hook needs besides Module.
func (h *hookData) modules() []string {
	modules := []string{h.form.Module()}
	need := func(name string, needed bool) {
		if needed {
			modules = append(modules, "host/hooks/optional/"+name+".ts")
		}
	}
	need(momentModules[h.Moment], momentModules[h.Moment] != "")
	need("headers", h.Owner != nil)
	need("http", h.Request != nil)
	need("judge", h.Question != nil && !h.Question.HasTools)
	need("verifier", h.Question != nil && h.Question.HasTools)
	return modules
}

func (h *hookData) when() string {
	if h.Owner == nil {
		return h.Event
	}
	return h.Event + ", with " + h.Owner.Name + " in use"
}

// describe says what will run, for the package's pages.
func (h *hookData) describe() string {
	where := "outside DSH's sandbox"
	if h.Question != nil {
		where = "through the session's model"
	}
	return fmt.Sprintf("On %s, %s: %s", h.when(), where, h.Label)
}

// nonNil keeps JSON from writing null, for a source host that has no such names.
func nonNil(names []string) []string { return append([]string{}, names...) }
