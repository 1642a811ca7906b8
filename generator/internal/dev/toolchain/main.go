// Command toolchain sets up Node and pnpm in gen's cache, and prints the folders to put before PATH.
// With -dsh it also sets up each DSH release that the tests run.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
)

func main() {
	withDSH := flag.Bool("dsh", false, "also set up the DSH releases that the tests run")
	flag.Parse()
	tools, err := setUp(*withDSH)
	if err != nil {
		for _, problem := range diag.From(err) {
			fmt.Fprintf(os.Stderr, "%s; %s\n", problem, problem.Hint)
		}
		os.Exit(3)
	}
	fmt.Println(tools)
}

func setUp(withDSH bool) (host.Toolchain, error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	progress := func(step string) { fmt.Fprintln(os.Stderr, step) }
	if withDSH {
		for _, release := range dsh.Tested() {
			if _, err := host.Setup(ctx, release, progress); err != nil {
				return nil, err
			}
		}
	}
	return host.Tools(ctx, progress)
}
