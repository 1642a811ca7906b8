// Command releaser is what the Makefile and the GitHub action make and publish a release with.
//
//	releaser assemble [-gen PROGRAM] [-out DIR] [-dsh VERSION] [-web] [-complete] [BINARY...]
//	releaser attachments [-out DIR]
//	releaser publish [-out DIR]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"time"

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
		return errors.New("say what to do: assemble, attachments or publish")
	}
	flags := flag.NewFlagSet(args[0], flag.ExitOnError)
	out := flags.String("out", "out", "the output folder")
	gen := flags.String("gen", "gen", "assemble: the gen program")
	dsh := flags.String("dsh", "", "assemble: the DSH release to build for, or all")
	web := flags.Bool("web", false, "assemble: also verify the web profile")
	complete := flags.Bool("complete", false, "assemble: fail if a port's source cannot be had, or nothing could be verified")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	switch args[0] {
	case "assemble":
		return assemble(ctx, release.Plan{Gen: program(*gen), Out: *out, DSH: *dsh, Web: *web, Binaries: flags.Args()}, *complete)
	case "attachments":
		return attachments(*out)
	case "publish":
		return publish(ctx, *out)
	default:
		return fmt.Errorf("%q is none of assemble, attachments and publish", args[0])
	}
}

func program(path string) release.Gen {
	return func(ctx context.Context, args ...string) (int, error) {
		fmt.Fprintln(os.Stderr, "==> gen", strings.Join(args, " "))
		command := exec.CommandContext(ctx, path, args...)
		command.Stdout, command.Stderr = os.Stdout, os.Stderr
		// An interrupt lets gen end the DSH that it started.
		command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
		command.WaitDelay = 30 * time.Second
		err := command.Run()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.Exited() {
			return exit.ExitCode(), ctx.Err()
		}
		return 0, err
	}
}

func assemble(ctx context.Context, plan release.Plan, complete bool) error {
	outcome, err := release.Assemble(ctx, plan)
	if err != nil {
		return err
	}
	fmt.Println()
	list("verified", outcome.Verified)
	list("unverified", outcome.Unverified)
	list("FAILED", outcome.Rejected)
	if outcome.Incomplete {
		fmt.Println("A port is missing, as its source could not be had.")
	}
	switch {
	case len(outcome.Rejected) > 0:
		return errors.New("the tarballs that failed verification were deleted; the rest are in the index")
	case outcome.BuildFailed:
		return errors.New("a port did not build; the rest are in the index")
	case complete && outcome.Incomplete:
		return errors.New("the release is incomplete")
	case complete && len(outcome.Verified) == 0:
		return errors.New("no tarball could be verified")
	}
	return nil
}

func list(verdict string, files []string) {
	for _, file := range files {
		fmt.Printf("%-10s  %s\n", verdict, file)
	}
}

func attachments(out string) error {
	paths, err := release.Attachments(out)
	for _, path := range paths {
		fmt.Println(path)
	}
	return err
}

func publish(ctx context.Context, out string) error {
	done, err := release.Publish(ctx, out)
	for _, p := range done {
		if p.Skipped != "" {
			fmt.Printf("skipped    %s@%s: %s\n", p.Name, p.Version, p.Skipped)
		} else {
			fmt.Printf("published  %s@%s as %s\n", p.Name, p.Version, p.DistTag)
		}
	}
	return err
}
