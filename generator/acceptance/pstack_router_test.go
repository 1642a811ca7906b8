package acceptance

import (
	"fmt"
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
	flashModel = "deepseek-v4-flash"
	proModel   = "deepseek-v4-pro"
	provider   = "deepseek-official/"
)

// explicitChild asks for a model by name, which the stock subagent tool of this DSH cannot.
const explicitChild = `export const inject = ['tools', 'subagents']
export function apply(ctx) {
  ctx.tools.register({
    name: 'explicit_child', description: 'd', parameters: { type: 'object' },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    async execute(_args, { agent, signal }) {
      const prompt = [{ type: 'text', text: 'Rename the explicit one.' }]
      const run = await ctx.subagents.start('spawn', { label: 'x', parent: agent, signal, prompt, agentOptions: { model: 'asked-for' } })
      const result = await run.result
      await run.dispose()
      return JSON.stringify(result)
    },
  })
}`

func delegation(brief string) host.Args {
	return host.Args{"description": "work", "prompt": brief, "run_in_background": false}
}

// echoRoute answers a child with the route that served it. The strong model refuses briefs about an outage.
func echoRoute(request host.Request) host.Reply {
	if strings.Contains(request.UserText(), "outage") && request.Model == proModel {
		return host.Reply{Status: http.StatusForbidden, Text: "this route is down"}
	}
	return host.Say("served by " + request.Model + " @ " + request.Effort)
}

func TestPstackRouter(t *testing.T) {
	t.Parallel()
	pkg := buildRef(t, "pstack", generator.Options{Source: upstream.Dir(t, "pstack")})
	home := hosttest.Headless(t, pkg.Tarball)
	dsh := home.Start(host.Options{
		Model: echoRoute, Drivers: []string{explicitChild},
		Config: map[string]any{pkg.Name: host.Args{"pool": []string{provider + flashModel, provider + proModel}}},
	})
	session := dsh.Session()
	delegate := func(brief string) string { return session.Use("subagent", delegation(brief)) }
	rolesFile := filepath.Join(home.Dir, "ds-pstack-roles.json")

	assertHas(t, delegate("Rename foo to bar."), flashModel+" @ low")
	assertHas(t, delegate("Review this diff for concurrency faults."), proModel+" @ high")
	assertHas(t, delegate("Role: bug-fix\nRename foo to bar."), proModel)
	assertHas(t, session.Use("explicit_child", host.Args{}), "served by asked-for")

	member := host.NewCall("subagent", delegation("Role: interrogate reviewers\nLook at the change."))
	panel := session.Prompt("review it", host.Reply{Calls: []host.Call{member, member}}).Last().LastResults()
	assertHas(t, fmt.Sprint(panel), flashModel, proModel)

	refusal := session.Use("pstack_roles", host.Args{"pins": host.Args{"mechanical": "other/model", "pirate": provider + proModel}})
	assertHas(t, refusal, "Nothing was saved", "other/model is not in the pool", `"pirate" is no role`)
	if _, err := os.Stat(rolesFile); err == nil {
		t.Error("a refused pin was written")
	}
	assertHas(t, session.Use("pstack_roles", host.Args{"budget": "unlimited", "pins": host.Args{"mechanical": provider + proModel + " @ low"}}), `"saved":true`)
	assertHas(t, delegate("Rename foo to bar."), proModel+" @ low")
	assertHas(t, delegate("Implement the parser."), proModel+" @ max")
	dsh.AssertClean()

	if err := os.WriteFile(rolesFile, []byte("{broken"), 0o644); err != nil {
		t.Fatal(err)
	}
	assertHas(t, delegate("Rename foo to bar."), flashModel+" @ low")
	assertHas(t, dsh.Stderr(), "ds-pstack-roles.json is ignored")

	assertHas(t, delegate("Audit the outage."), "served by "+flashModel)
	assertHas(t, delegate("Audit the parser."), "served by "+flashModel)

	if slices.ContainsFunc(session.Requests(), func(r host.Request) bool { return r.Model != flashModel }) {
		t.Error("the main session was rerouted")
	}
	journal, err := os.ReadFile(filepath.Join(home.Dir, "ds-pstack-router.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	assertHas(t, string(journal), `"event":"active"`, `"intent":"review"`, `"event":"route-failed"`, `"reason":"explicit-request"`)
}
