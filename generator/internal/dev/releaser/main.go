// Command releaser is what the Makefile and the GitHub action make and publish a release with.
//
//	releaser assemble [-out DIR] [-gen PROGRAM] [-dsh VERSION] [-web] [-complete] [-name NAME] [-tag TAG] [-registry URL] [BINARY...]
//	releaser outputs [-out DIR]
//	releaser attach [-out DIR] TAG
//	releaser publish [-out DIR]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"dshgen/generator/internal/release"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "releaser:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return errors.New("say what to do: assemble, outputs, attach or publish")
	}
	flags := flag.NewFlagSet(args[0], flag.ExitOnError)
	out := flags.String("out", "out", "the output folder")
	if args[0] == "assemble" {
		return assemble(ctx, flags, out, args[1:])
	}
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	switch args[0] {
	case "outputs":
		return writeOutputs(os.Stdout, *out)
	case "attach":
		return attach(ctx, *out, flags.Arg(0))
	case "publish":
		return publish(ctx, *out)
	default:
		return fmt.Errorf("%q is none of assemble, outputs, attach and publish", args[0])
	}
}

func attach(ctx context.Context, out, tag string) error {
	sent, err := release.Attach(ctx, out, tag)
	for _, path := range sent {
		fmt.Println("attached  ", filepath.Base(path))
	}
	if len(sent) == 0 && err == nil {
		fmt.Printf("The release %s has every file already.\n", tag)
	}
	return err
}

func publish(ctx context.Context, out string) error {
	done, err := release.Publish(ctx, out, workflowRepository())
	for _, p := range done {
		tags := strings.Join(p.Tagged, " and ")
		switch {
		case p.Skipped == "":
			fmt.Printf("published  %s@%s as %s\n", p.Name, p.Version, tags)
		case tags != "":
			fmt.Printf("tagged     %s@%s as %s\n", p.Name, p.Version, tags)
		default:
			fmt.Printf("skipped    %s@%s: %s\n", p.Name, p.Version, p.Skipped)
		}
		if p.NoProvenance {
			fmt.Printf("           with no provenance; for that, set package.repository to %s\n", workflowRepository())
		}
	}
	return err
}
