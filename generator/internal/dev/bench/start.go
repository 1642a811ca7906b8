package main

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"dshgen/generator/internal/host"
)

const manySkills = 500

// startRuns multiplies the runs, because DSH's start varies by about as much as the target allows.
const startRuns = 3

func (b bench) start(ctx context.Context) ([]figure, error) {
	dsh, err := newestDSH(ctx)
	if err != nil {
		return nil, err
	}
	var homes [2]*host.Home
	for i := range homes {
		if homes[i], err = dsh.NewHome(host.Headless); err != nil {
			return nil, err
		}
		defer homes[i].Close()
	}
	if err := b.installSkills(ctx, homes[1]); err != nil {
		return nil, err
	}
	b.runs *= startRuns
	took, err := b.compare(ctx, difference(boot(homes[0], 0), boot(homes[1], manySkills)))
	if err != nil {
		return nil, err
	}
	added := took[0].wall
	return []figure{{
		name:     "DSH's start with a plugin of 500 skills",
		measured: fmt.Sprintf("with it less without it, in %d pairs of starts", b.runs),
		result:   fmt.Sprintf("%+d ms", added.Milliseconds()), target: "under 100 ms", met: added < 100*time.Millisecond,
	}}, nil
}

// difference times two sides back to back, taking turns to go first.
// The machine's speed drifts by more than the target, and only a pair sees the same speed.
func difference(without, with side) side {
	sides, first := [2]side{without, with}, 0
	return func(ctx context.Context, dir string) (_ sample, err error) {
		var took [2]sample
		first = 1 - first
		for _, i := range []int{first, 1 - first} {
			if took[i], err = sides[i](ctx, dir); err != nil {
				return sample{}, err
			}
		}
		return sample{wall: took[1].wall - took[0].wall}, nil
	}
}

func (b bench) installSkills(ctx context.Context, home *host.Home) error {
	port, err := b.port(shape{skills: manySkills, skillBytes: 4000, rules: 1})
	if err != nil {
		return err
	}
	if _, err := b.build(port)(ctx, port); err != nil {
		return err
	}
	tarballs, err := filepath.Glob(filepath.Join(port, "out", "*.tgz"))
	if err != nil {
		return err
	}
	_, err = home.Add(ctx, tarballs...)
	return err
}

// boot times DSH from its launch to its first model request, which must list the plugin's skills.
func boot(home *host.Home, skills int) side {
	return func(ctx context.Context, _ string) (sample, error) {
		arrivals := make(chan time.Time, 1)
		model := func(host.Request) host.Reply {
			select {
			case arrivals <- time.Now():
			default:
			}
			return host.Say("done")
		}
		started := time.Now()
		run, err := home.Turn(ctx, "hello", host.Options{Model: model})
		if err != nil {
			return sample{}, err
		}
		if requests := run.Requests(); len(requests) == 0 || len(requests[0].Catalog()) < skills {
			return sample{}, fmt.Errorf("DSH did not show the model %d skills", skills)
		}
		return sample{wall: (<-arrivals).Sub(started)}, nil
	}
}
