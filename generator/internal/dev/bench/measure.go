package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// sample is the cost of one run, or the medians and the highest peak of several.
type sample struct {
	wall, cpu time.Duration
	peakBytes int64
}

func (s sample) String() string {
	return fmt.Sprintf("%d ms (CPU %d)", s.wall.Milliseconds(), s.cpu.Milliseconds())
}

func (s sample) over(other sample) float64 { return s.wall.Seconds() / other.wall.Seconds() }

// side is one of the commands being compared. It gets an empty folder for each run.
type side func(ctx context.Context, empty string) (sample, error)

// compare runs the sides in turn, so that a change in the machine's load falls on all alike.
// The first round only fills the system's file cache.
func (b bench) compare(ctx context.Context, sides ...side) ([]sample, error) {
	samples := make([][]sample, len(sides))
	for range b.runs + 1 {
		for i, measure := range sides {
			one, err := b.once(ctx, measure)
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], one)
		}
	}
	results := make([]sample, len(sides))
	for i := range sides {
		results[i] = summarize(samples[i][1:])
	}
	return results, nil
}

func (b bench) once(ctx context.Context, measure side) (sample, error) {
	empty := filepath.Join(b.work, "run")
	if err := os.Mkdir(empty, 0o755); err != nil {
		return sample{}, err
	}
	defer os.RemoveAll(empty)
	return measure(ctx, empty)
}

func summarize(samples []sample) sample {
	var walls, cpus []time.Duration
	var peak int64
	for _, one := range samples {
		walls, cpus, peak = append(walls, one.wall), append(cpus, one.cpu), max(peak, one.peakBytes)
	}
	slices.Sort(walls)
	slices.Sort(cpus)
	return sample{wall: walls[len(walls)/2], cpu: cpus[len(cpus)/2], peakBytes: peak}
}

// timed runs commands one after another in dir, and adds up their cost.
func timed(ctx context.Context, dir string, commands ...[]string) (sample, error) {
	return timedWith(ctx, dir, nil, commands...)
}

// timedWith is timed with more variables, as NAME=value.
func timedWith(ctx context.Context, dir string, env []string, commands ...[]string) (sample, error) {
	var total sample
	for _, args := range commands {
		command := exec.CommandContext(ctx, args[0], args[1:]...)
		command.Dir = dir
		command.Env = append(command.Environ(), env...)
		started := time.Now()
		output, err := command.CombinedOutput()
		if err != nil {
			return sample{}, fmt.Errorf("%v: %w\n%s", args, err, output[max(len(output)-2000, 0):])
		}
		total.wall += time.Since(started)
		total.cpu += command.ProcessState.UserTime() + command.ProcessState.SystemTime()
		total.peakBytes = max(total.peakBytes, peakBytes(command.ProcessState))
	}
	return total, nil
}

// build is a whole run of gen, from the start of its process, into an empty folder.
func (b bench) build(args ...string) side {
	return func(ctx context.Context, empty string) (sample, error) {
		return timed(ctx, empty, slices.Concat([]string{b.gen, "build", "--out", "out"}, args))
	}
}
