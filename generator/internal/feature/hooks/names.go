package hooks

import (
	"cmp"
	"slices"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/sourcehost"
)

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

// hookCallable is a skill or a command that the user can type.
type hookCallable struct {
	// Typed lists what may follow the slash, and Names is what upstream calls it, the usual name first.
	Typed []string `json:"typed"`
	Names []string `json:"names"`
	// A command counts only at the start of a message.
	IsCommand bool `json:"isCommand"`
}

func callablesOf(in *feature.Input, hooks []hookData) (callables []hookCallable) {
	if !slices.ContainsFunc(hooks, func(hook hookData) bool { return hook.Moment == sourcehost.MomentExpansion }) {
		return nil
	}
	plugin := cmp.Or(in.Inventory.Plugin.Name, in.Spec.Name)
	for _, d := range slices.Concat(in.Documents(dialect.Command), in.Documents(dialect.Skill)) {
		if !d.UserInvocable {
			continue
		}
		callable := hookCallable{Typed: []string{d.Name, plugin + ":" + d.Name}, IsCommand: d.Kind == dialect.Command}
		for _, name := range d.Upstream {
			callable.Typed, callable.Names = append(callable.Typed, plugin+":"+name), append(callable.Names, plugin+":"+name, name)
		}
		callable.Names = append(callable.Names, d.Name)
		callables = append(callables, callable)
	}
	return callables
}

// hookEndpoint tells a hook which server a tool belongs to. It holds no credential.
type hookEndpoint struct {
	// Name is upstream's.
	Name    string `json:"name"`
	URL     string `json:"url,omitempty"`
	Command string `json:"command,omitempty"`
}

func endpointsOf(in *feature.Input, hooks []hookData) map[string]hookEndpoint {
	if !slices.ContainsFunc(hooks, func(hook hookData) bool { return hook.onTool() && hook.form.DescribesServers }) {
		return nil
	}
	endpoints := map[string]hookEndpoint{}
	for _, server := range in.Inventory.Servers {
		endpoint := hookEndpoint{Name: server.Upstream, URL: dialect.PublicAddress(server.URL)}
		if server.Command != "" {
			endpoint.Command = secret.Mask(append([]string{server.Command}, server.Args...)...)
		}
		endpoints[server.Name] = endpoint
	}
	return endpoints
}
