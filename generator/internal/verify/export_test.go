package verify

import (
	"context"
	"slices"
)

// Without leaves out a check that has a stage to itself.
func (r Request) Without(name string) Request { return r.Repeat(name, 0, nil) }

// Repeat runs a check that has a stage to itself several times, and calls before ahead of each.
func (r Request) Repeat(name string, times int, before func()) Request {
	earlier := r.rearrange
	r.rearrange = func(stages [][]step) [][]step {
		if earlier != nil {
			stages = earlier(stages)
		}
		i := slices.IndexFunc(stages, func(stage []step) bool { return stage[0].name == name })
		plain, repeated := stages[i][0], stages[i][0]
		repeated.run = func(ctx context.Context, check *Check) error {
			before()
			return plain.run(ctx, check)
		}
		return slices.Concat(stages[:i], slices.Repeat([][]step{{repeated}}, times), stages[i+1:])
	}
	return r
}
