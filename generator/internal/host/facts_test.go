package host_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

// stock is what one stock profile shows.
type stock struct {
	run                      *hosttest.DSH
	request                  host.Request
	rows, commands, services []string
}

func bootStock(t *testing.T, home *hosttest.Home) stock {
	t.Helper()
	run := home.Start(host.Options{})
	session := run.Session()
	inventory := session.Inventory()
	seen := stock{run: run, request: session.Prompt("hello").Last(), services: inventory.Services}
	for _, command := range inventory.Commands {
		seen.commands = append(seen.commands, command.Name)
	}
	composed, err := home.Raw.Compose(hosttest.Context(t))
	if err != nil {
		t.Fatal(err)
	}
	var rows []struct{ ID string }
	if err := yaml.Unmarshal([]byte(composed.Stdout), &rows); err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		seen.rows = append(seen.rows, row.ID)
	}
	return seen
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(some, name) })
}

func covers(t *testing.T, what string, facts, seen []string) {
	t.Helper()
	if len(seen) == 0 {
		t.Errorf("%s: the host showed none", what)
	}
	if extra := without(seen, facts); len(extra) > 0 {
		t.Errorf("%s: the host has %v, which the facts lack", what, extra)
	}
}

func same(t *testing.T, what string, facts, seen []string) {
	t.Helper()
	covers(t, what, facts, seen)
	if extra := without(facts, seen); len(extra) > 0 {
		t.Errorf("%s: the facts have %v, which the host lacks", what, extra)
	}
}

// named drops sub-services, such as remote.commands, which the facts leave out.
func named(services []string) []string {
	return slices.DeleteFunc(slices.Clone(services), func(name string) bool { return strings.Contains(name, ".") })
}

func TestFactsHoldInTheRealHost(t *testing.T) {
	target, problems := dsh.Resolve(hosttest.Default(), diag.Pos{})
	if len(problems) > 0 || !target.Ran() {
		t.Fatalf("the locked release is not a line that was run: %v", problems)
	}
	line := target.Line
	headless := bootStock(t, hosttest.Headless(t))
	headless.run.Stop()
	web := bootStock(t, hosttest.Web(t))

	// The root row exists only in the running tree, and /model only in the page.
	same(t, "rows", line.Rows, slices.Concat(headless.rows, web.rows, []string{"include"}))
	same(t, "commands", without(line.Commands, []string{"model"}), slices.Concat(headless.commands, web.commands))
	covers(t, "host services", line.HostServices, named(slices.Concat(headless.services, web.services)))

	inBoth := without(headless.request.ToolNames(), without(headless.request.ToolNames(), web.request.ToolNames()))
	same(t, "default tools", line.DefaultTools, inBoth)
	tools := slices.Concat(headless.request.Tools, web.request.Tools)
	for _, preset := range []string{"code", "cordis", "minimal"} {
		tools = append(tools, web.run.SessionWith(host.SessionOptions{Preset: preset}).Prompt("hello").Last().Tools...)
	}
	var names []string
	for _, tool := range tools {
		names = append(names, tool.Name)
	}
	covers(t, "tools", line.Tools, names)
	for name, arguments := range line.ToolArguments {
		if tool, offered := web.request.Tool(name); offered {
			same(t, "arguments of "+name, arguments, argumentsOf(t, tool))
		}
	}

	var registers bool
	web.run.Eval(`return typeof ctx.get('settings').register === 'function'`, &registers)
	if registers != (line.Seams["settings"] == "register") {
		t.Errorf("the settings seam is %q, but settings.register exists: %t", line.Seams["settings"], registers)
	}
	checkClientFacts(t, line, web.run.Open(host.PageOptions{}))
}

func argumentsOf(t *testing.T, tool host.Tool) []string {
	t.Helper()
	var schema struct{ Properties map[string]any }
	if err := json.Unmarshal(tool.Parameters, &schema); err != nil {
		t.Fatal(err)
	}
	return slices.Sorted(maps.Keys(schema.Properties))
}

func checkClientFacts(t *testing.T, line *dsh.Line, page *hosttest.Page) {
	t.Helper()
	var services, seeded []string
	page.Eval(`Object.keys(genObserver.ctx.reflect.props).filter(name => genObserver.ctx.get(name) !== undefined)`, &services)
	same(t, "client services", line.ClientServices, named(services))
	slots, err := page.Raw.Slots(hosttest.Context(t))
	if err != nil {
		t.Fatal(err)
	}
	same(t, "slots", line.Slots, slots)
	page.Eval(`[...genObserver.ctx.get('modules').seed.keys()]`, &seeded)
	covers(t, "client modules", line.ClientModules, seeded)
	for _, module := range line.ClientModules {
		page.Eval(fmt.Sprintf(`genObserver.ctx.get('modules').import(%q).then(() => true)`, module), nil)
	}

	page.Click("textarea:enabled:not([readonly])")
	page.Type("/")
	for _, command := range line.Commands {
		page.WaitFor(fmt.Sprintf("[role=option] >> text=/^%s$/", command))
	}
}
