package hooks

import "dshgen/generator/internal/promise"

// promised keeps the hooks' order, since gen verify names each to the runtime by its index.
func (d hooksData) promised() []promise.Hook {
	hooks := make([]promise.Hook, len(d.Hooks))
	for i, hook := range d.Hooks {
		hooks[i] = promise.Hook{Event: hook.Event, Label: hook.Label}
	}
	return hooks
}
