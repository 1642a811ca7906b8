package generator

import (
	"context"

	"dshgen/generator/internal/update"
)

// UpdateOptions adjust an update. The zero value moves the pin to upstream's newest state.
type UpdateOptions struct {
	// To is a branch, tag or commit of a git source, or a version or tag of an npm one.
	To string
	// Check reports what would change, and leaves the spec as it is.
	Check bool
	// Source is a git clone that stands in for the spec's repository, as in Options.
	Source string
	// Progress, if set, is told of slow steps.
	Progress func(string)
}

type (
	// UpdateResult says what an update changed, or would change.
	UpdateResult = update.Report
	// Change is one difference between two pins.
	Change = update.Change
)

// Update moves a port's pin and raises its version, keeping the rest of the spec byte for byte.
// The result is never nil. The pin moves even if the port has errors there; load the port again to build it.
func Update(ctx context.Context, port *Port, options UpdateOptions) (*UpdateResult, error) {
	result := update.Run(ctx, update.Request{
		Spec: port.spec, File: port.path, To: options.To, Check: options.Check,
		Clone: Options{Source: options.Source}.override(port), Progress: options.Progress,
	})
	return result, failure(result.Diagnostics)
}
