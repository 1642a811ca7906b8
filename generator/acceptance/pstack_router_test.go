package acceptance

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/testenv/upstream"
)

const (
	proModel = "deepseek-v4-pro"
	provider = "deepseek-official/"
)

// explicitChild asks for a model by name, which the stock subagent tool can only where the user allows it.
const explicitChild = `export const inject = ['tools', 'subagents']
export function apply(ctx) {
  ctx.tools.register({
    name: 'explicit_child', description: 'd', parameters: { type: 'object' },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    async execute(_args, { agent, signal }) {
      const prompt = [{ type: 'text', text: 'Rename the explicit one.' }]
      const request = { parent: agent, prompt, agentOptions: { model: 'asked-for' } }
      const run = await (ctx.subagents.startActivation?.({ provider: 'spawn', label: 'x', signal, delivery: 'caller', request })
        ?? ctx.subagents.start('spawn', { label: 'x', signal, ...request }))
      const result = await run.result
      await run.dispose()
      return JSON.stringify(result)
    },
  })
}`

// routedModel refuses briefs about an outage on the strong model, and has a coordinator start a subagent of its own.
func routedModel(request host.Request) host.Reply {
	switch {
	case strings.Contains(request.UserText(), "outage") && request.Model == proModel:
		return host.Reply{Status: http.StatusForbidden, Text: "this route is down"}
	case strings.Contains(request.UserText(), "Run the track.") && request.Step() == 0:
		return host.Reply{Calls: []host.Call{stockSubagent(hosttest.Default(), "Rename foo to bar.")}}
	}
	return host.Say("done")
}

// routerConfig gives the pool and the depth through DSH's own settings, where the release has them.
func routerConfig(name, flashModel string) map[string]any {
	if factsOf(hosttest.Default()).Offers("subagent.run_in_background") {
		return map[string]any{name: host.Args{"pool": []string{provider + flashModel, provider + proModel}}}
	}
	var allowed []host.Args
	for _, model := range []string{flashModel, proModel} {
		allowed = append(allowed, host.Args{"provider": strings.TrimSuffix(provider, "/"), "model": model})
	}
	return map[string]any{
		"subagent-model-selection-settings": host.Args{"enabled": true, "allowedModels": allowed},
		"subagent":                          host.Args{"maxDepth": 3},
	}
}

func TestPstackRouter(t *testing.T) {
	t.Parallel()
	release := hosttest.Default()
	flashModel := factsOf(release).DefaultModel
	pkg := buildRef(t, "pstack", generator.Options{Source: upstream.Dir(t, "pstack")})
	home := hosttest.Web(t, pkg.Tarball)
	dsh := home.Start(host.Options{Model: routedModel, Drivers: []string{explicitChild}, Config: routerConfig(pkg.Name, flashModel)})
	session := dsh.Session()
	routes := func(calls ...host.Call) string { return routesOf(childrenOf(t, dsh, session, calls...)) }
	delegate := func(brief string) string { return routes(stockSubagent(release, brief)) }
	rolesFile := filepath.Join(home.Dir, "ds-pstack-roles.json")

	assertHas(t, delegate("Rename foo to bar."), flashModel+" @ low")
	assertHas(t, delegate("Review this diff for concurrency faults."), proModel+" @ high")
	assertHas(t, delegate("Role: bug-fix\nRename foo to bar."), proModel)
	assertHas(t, routes(host.NewCall("explicit_child", host.Args{})), "asked-for")
	// A nested subagent is routed by its own brief, not its parent's.
	assertHas(t, delegate("Role: hardest tasks\nRun the track."), proModel, ", "+flashModel+" @ low")

	panel := "Role: interrogate reviewers\nLook at the change."
	assertHas(t, routes(stockSubagent(release, panel), stockSubagent(release, panel)), flashModel, proModel)

	refusal := session.Use("pstack_roles", host.Args{"pins": host.Args{"mechanical": "other/model", "pirate": provider + proModel}})
	assertHas(t, refusal, "Nothing was saved", "other/model is not in the pool", `"pirate" is no role`)
	if _, err := os.Stat(rolesFile); err == nil {
		t.Error("a refused pin was written")
	}
	assertHas(t, session.Use("pstack_roles", host.Args{"budget": "unlimited", "pins": host.Args{"mechanical": provider + proModel + " @ low"}}), `"saved":true`)
	assertHas(t, delegate("Rename foo to bar."), proModel+" @ low")
	assertHas(t, delegate("Implement the parser."), proModel+" @ max")
	if !factsOf(release).Offers("subagent.run_in_background") {
		assertHas(t, session.Use("pstack_roles", host.Args{"pool": []string{provider + proModel}}), "Nothing was saved", "DSH's subagent model selection")
	}
	dsh.AssertClean()

	if err := os.WriteFile(rolesFile, []byte("{broken"), 0o644); err != nil {
		t.Fatal(err)
	}
	assertHas(t, delegate("Rename foo to bar."), flashModel+" @ low")
	assertHas(t, dsh.Stderr(), "ds-pstack-roles.json is ignored")
	assertHas(t, session.Use("pstack_roles", host.Args{"budget": "small"}), "Nothing was saved", "saving would lose what it holds")

	assertHas(t, delegate("Audit the outage."), flashModel)
	assertHas(t, delegate("Audit the parser."), flashModel)

	if slices.ContainsFunc(session.Requests(), func(r host.Request) bool { return r.Model != flashModel }) {
		t.Error("the main session was rerouted")
	}
	journal, err := os.ReadFile(filepath.Join(home.Dir, "ds-pstack-router.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	assertHas(t, string(journal), `"event":"active"`, `"intent":"review"`, `"event":"route-failed"`, `"reason":"explicit-request"`)
}
