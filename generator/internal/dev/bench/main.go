// Command bench measures gen against its speed targets, and prints a Markdown table.
// Run it from the repository's root with `make bench`; docs/performance.md has the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// bench holds what all measurements share.
type bench struct {
	// gen is the binary under test.
	gen  string
	work string
	runs int
}

// figure is one row of the table.
type figure struct {
	name, measured, result, target string
	met                            bool
}

// group is a set of figures that is measured together.
type group struct {
	name    string
	measure func(bench, context.Context) ([]figure, error)
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run() (err error) {
	var b bench
	only := flag.String("only", "", "measure only these groups, of: pstack,ars,scaling,memory,start,install,verify")
	keep := flag.Bool("keep", false, "keep the inputs, for profiling")
	flag.IntVar(&b.runs, "runs", 9, "timed runs of each side")
	flag.Parse()
	if b.runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	if b.work, err = os.MkdirTemp("", "gen-bench-"); err != nil {
		return err
	}
	if *keep {
		fmt.Fprintln(os.Stderr, "inputs are kept in", b.work)
	} else {
		defer os.RemoveAll(b.work)
	}
	b.gen = filepath.Join(b.work, "gen.exe")
	if output, err := exec.CommandContext(ctx, "go", "build", "-trimpath", "-o", b.gen, "./cmd/gen").CombinedOutput(); err != nil {
		return fmt.Errorf("building gen: %w\n%s", err, output)
	}
	groups := []group{
		{"pstack", bench.pstack}, {"ars", bench.ars}, {"scaling", bench.scaling}, {"memory", bench.memory}, {"start", bench.start},
		{"install", bench.install}, {"verify", bench.verify},
	}
	if *only != "" {
		groups = slices.DeleteFunc(groups, func(g group) bool { return !slices.Contains(strings.Split(*only, ","), g.name) })
	}
	if len(groups) == 0 {
		return fmt.Errorf("there is no group %q", *only)
	}
	return b.report(ctx, groups)
}

// report prints every figure that can be measured, and fails if one cannot be or misses its target.
func (b bench) report(ctx context.Context, groups []group) error {
	fmt.Printf("%s/%s, %d cores, %s; medians of %d runs, or of %d for install and verify.\n\n",
		runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), b.runs, min(b.runs, slowRuns))
	fmt.Println("| Figure | Measured | Result | Target | Met |\n|---|---|---|---|---|")
	var failures []error
	for _, g := range groups {
		figures, err := g.measure(b, ctx)
		if err != nil {
			fmt.Printf("| %s | not measured | | | |\n", g.name)
			failures = append(failures, fmt.Errorf("%s: %w", g.name, err))
		}
		for _, f := range figures {
			met := "yes"
			if !f.met {
				met = "**no**"
				failures = append(failures, fmt.Errorf("%s misses its target", f.name))
			}
			fmt.Printf("| %s | %s | %s | %s | %s |\n", f.name, f.measured, f.result, f.target, met)
		}
	}
	return errors.Join(failures...)
}
