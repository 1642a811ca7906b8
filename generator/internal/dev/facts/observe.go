package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"
	"github.com/goccy/go-yaml"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
)

// patience is the timeout for both boots and the page together. It allows for a loaded machine.
const patience = 10 * time.Minute

// observation collects a DSH line's facts from the stock profiles of a running release.
type observation struct {
	line dsh.Line
	// known holds the facts recorded so far for this line, or else those of the line before it.
	known *dsh.Line
}

// observe boots each stock profile once. It takes from known what no stock profile shows: the gate,
// the Node range, the tools that write, and the tools and services of packages that a user may add.
func observe(ctx context.Context, installed *host.Host, browser *host.Browser, known *dsh.Line) (*dsh.Line, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	o := observation{known: known, line: dsh.Line{
		Version: installed.Version, Ran: true, Gate: known.Gate, Node: known.Node, Changes: changesAfter(installed.Version, known),
		Cordis: known.Cordis, Schemastery: known.Schemastery,
		DisplayMetadata: known.DisplayMetadata, PatchList: known.PatchList, WriteTools: known.WriteTools,
		Tools: slices.Clone(known.Tools), HostServices: slices.Clone(known.HostServices), ToolArguments: map[string][]string{},
		Rows: []string{"include"}, // The root row exists only in the running tree.
	}}
	// That these packages run on one release says nothing about the next.
	if known.Version == installed.Version {
		o.line.LSPPackages = known.LSPPackages
	}
	err := o.profile(ctx, installed, host.Web, func(home *host.Home, run *host.DSH) error {
		return errors.Join(o.presets(ctx, run), o.page(ctx, home, run, browser))
	})
	if err == nil {
		err = o.profile(ctx, installed, host.Headless, func(_ *host.Home, run *host.DSH) error {
			return errors.Join(o.models(ctx, run), o.libraries(ctx, run))
		})
	}
	if err != nil {
		return nil, err
	}
	line := &o.line
	for tool, arguments := range known.ToolArguments {
		if _, seen := line.ToolArguments[tool]; !seen {
			line.ToolArguments[tool] = slices.Sorted(slices.Values(arguments))
		}
	}
	for _, names := range []*[]string{
		&line.Tools, &line.DefaultTools, &line.HostServices, &line.ClientServices, &line.ClientModules, &line.Slots, &line.Commands, &line.Rows,
	} {
		*names = slices.Compact(slices.Sorted(slices.Values(*names)))
	}
	return line, nil
}

func changesAfter(release string, known *dsh.Line) []dsh.Change {
	return slices.DeleteFunc(slices.Clone(known.Changes), func(change dsh.Change) bool {
		return !semver.MustParse(change.From).GreaterThan(semver.MustParse(release))
	})
}

// profile boots a stock profile, records what every profile has, and calls more.
func (o *observation) profile(ctx context.Context, installed *host.Host, name string, more func(*host.Home, *host.DSH) error) (err error) {
	home, err := installed.NewHome(name)
	if err != nil {
		return err
	}
	defer func() {
		if err = errors.Join(err, home.Close()); err != nil {
			err = fmt.Errorf("the %s profile: %w", name, err)
		}
	}()
	if err := o.rows(ctx, home); err != nil {
		return err
	}
	run, err := home.Start(ctx, host.Options{})
	if err != nil {
		return err
	}
	request, err := o.session(ctx, run, "")
	if err != nil {
		return err
	}
	offered := request.ToolNames()
	if earlier := o.line.DefaultTools; earlier != nil {
		offered = slices.DeleteFunc(offered, func(tool string) bool { return !slices.Contains(earlier, tool) })
	}
	o.line.DefaultTools, o.line.DefaultModel = offered, request.Model
	return more(home, run)
}

func (o *observation) rows(ctx context.Context, home *host.Home) error {
	composed, err := home.Compose(ctx)
	if err != nil {
		return err
	}
	var rows []struct{ ID string }
	if err := yaml.Unmarshal([]byte(composed.Stdout), &rows); err != nil {
		return err
	}
	for _, row := range rows {
		o.line.Rows = append(o.line.Rows, row.ID)
	}
	return nil
}

// session takes one turn, and records the agent's commands, services and tools.
func (o *observation) session(ctx context.Context, run *host.DSH, preset string) (host.Request, error) {
	session, err := run.NewSession(ctx, host.SessionOptions{Preset: preset})
	if err != nil {
		return host.Request{}, err
	}
	exchange, err := session.Prompt(ctx, "hello")
	if err != nil {
		return host.Request{}, err
	}
	if len(exchange.Requests) == 0 {
		return host.Request{}, fmt.Errorf("a turn with the preset %q reached no model: %s", preset, exchange.Failure)
	}
	inventory, err := session.Inventory(ctx)
	for _, command := range inventory.Commands {
		o.line.Commands = append(o.line.Commands, command.Name)
	}
	o.line.HostServices = append(o.line.HostServices, topLevel(inventory.Services)...)
	return exchange.Last(), errors.Join(err, o.tools(exchange.Last().Tools))
}

// tools keeps the first arguments seen, which are the default preset's: another may have its own tool of that name.
func (o *observation) tools(tools []host.Tool) error {
	for _, tool := range tools {
		var schema struct{ Properties map[string]any }
		if err := json.Unmarshal(tool.Parameters, &schema); err != nil {
			return fmt.Errorf("the parameters of %s: %w", tool.Name, err)
		}
		o.line.Tools = append(o.line.Tools, tool.Name)
		if _, seen := o.line.ToolArguments[tool.Name]; !seen {
			o.line.ToolArguments[tool.Name] = slices.Sorted(maps.Keys(schema.Properties))
		}
	}
	return nil
}

// topLevel drops sub-services, such as remote.commands, which the facts leave out.
func topLevel(services []string) []string {
	return slices.DeleteFunc(services, func(name string) bool { return strings.Contains(name, ".") })
}

func (o *observation) presets(ctx context.Context, run *host.DSH) error {
	var presets []string
	if err := run.Eval(ctx, `return (await ctx.get('agentPresets').list()).map(preset => preset.id).sort()`, &presets); err != nil {
		return err
	}
	for _, preset := range presets {
		if _, err := o.session(ctx, run, preset); err != nil {
			return err
		}
	}
	return nil
}

func (o *observation) models(ctx context.Context, run *host.DSH) error {
	return run.Eval(ctx, `return (await ctx.get('llm').listModels('deepseek-official')).map(model => model.id).sort()`, &o.line.Models)
}

// libraries keeps each library's recorded version range as long as it admits the copy that DSH loads, which may be
// newer than the oldest that DSH accepts.
func (o *observation) libraries(ctx context.Context, run *host.DSH) error {
	const script = `const { createRequire } = process.getBuiltinModule('module')
		const fromCLI = createRequire(process.getBuiltinModule('fs').realpathSync(process.argv[1]))
		return createRequire(fromCLI.resolve('@deepseek-ai/dsh-tool-fs'))(%q + '/package.json').version`
	for name, wanted := range map[string]*string{dsh.CordisPackage: &o.line.Cordis, dsh.SchemasteryPackage: &o.line.Schemastery} {
		var loaded semver.Version
		if err := run.Eval(ctx, fmt.Sprintf(script, name), &loaded); err != nil {
			return err
		}
		if known, err := semver.NewConstraint(*wanted); err != nil || !known.Check(&loaded) {
			*wanted = "^" + loaded.String()
		}
	}
	return nil
}
