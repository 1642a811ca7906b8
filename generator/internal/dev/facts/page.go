package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"dshgen/generator/internal/host"
)

const (
	clientServices = `Object.keys(genObserver.ctx.reflect.props).filter(name => genObserver.ctx.get(name) !== undefined)`
	// clientCommands are those that the page handles itself, such as /model.
	clientCommands = `[...genObserver.ctx.get('commandUi').live.contributions.keys()]`
	// clientModules are the page's own, and those of a given list that one of DSH's plugins still serves.
	clientModules = `(async known => {
		const modules = genObserver.ctx.get('modules')
		const served = await Promise.all(known.map(name => modules.import(name).then(() => [name], () => [])))
		return [...modules.seed.keys(), ...served.flat()]
	})(%s)`
)

// page records what the web app gives a client half.
func (o *observation) page(ctx context.Context, home *host.Home, run *host.DSH, browser *host.Browser) error {
	knownModules, err := json.Marshal(o.known.ClientModules)
	if err != nil {
		return err
	}
	page, err := browser.NewPage(ctx, home, host.PageOptions{})
	if err != nil {
		return err
	}
	defer page.Close()
	if err := page.Open(ctx, run); err != nil {
		return err
	}
	// This waits until no plugin of the page is still loading.
	if _, err := page.Fibers(ctx); err != nil {
		return err
	}
	var services, commands []string
	o.line.Slots, err = page.Slots(ctx)
	err = errors.Join(err,
		page.Eval(ctx, clientServices, &services),
		page.Eval(ctx, clientCommands, &commands),
		page.Eval(ctx, fmt.Sprintf(clientModules, knownModules), &o.line.ClientModules),
	)
	o.line.ClientServices, o.line.Commands = topLevel(services), append(o.line.Commands, commands...)
	return err
}
