// Command facts boots a DSH release and writes its facts file. `make facts DSH=<release>` runs it.
//
// Usage: facts FACTS-DIR RELEASE
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: facts FACTS-DIR RELEASE")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "facts:", err)
		os.Exit(1)
	}
}

func run(dir, release string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	target, problems := dsh.Resolve(release, diag.Pos{})
	if problems.Failed() {
		return problems
	}
	progress := func(step string) { fmt.Fprintln(os.Stderr, step) }
	installed, err := host.Setup(ctx, release, progress)
	if err != nil {
		return err
	}
	browser, err := installed.Browser(ctx, progress)
	if err != nil {
		return err
	}
	line, err := observe(ctx, installed, browser, target.Line)
	if err != nil {
		return err
	}
	file := filepath.Join(dir, release+".yaml")
	progress("writing " + file)
	return os.WriteFile(file, []byte(render(line)), 0o644)
}
