package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"dshgen/generator/internal/release"
)

const defaultName = "dshgen"

func assemble(ctx context.Context, flags *flag.FlagSet, out *string, args []string) error {
	gen := flags.String("gen", "gen", "the gen program")
	dsh := flags.String("dsh", "", "the DSH release to build for, or all")
	web := flags.Bool("web", false, "also verify the web profile")
	complete := flags.Bool("complete", false, "fail if a port's source cannot be had, or nothing could be verified")
	name := flags.String("name", "", "gen's name on npm; default: "+defaultName)
	tag := flags.String("tag", "", "the release's tag, which gives gen's version on npm; default: the binaries' own")
	registry := flags.String("registry", "", "the registry that the market's index names; default: each user's own")
	if err := flags.Parse(args); err != nil {
		return err
	}
	when, err := releaseTime(ctx)
	if err != nil {
		return err
	}
	plan := release.Plan{
		Gen: program(*gen), Out: *out, DSH: *dsh, Web: *web, Binaries: flags.Args(),
		Market: &release.Market{Title: cmp.Or(os.Getenv("GITHUB_REPOSITORY"), "Ports built with gen"), Registry: *registry, Time: when},
	}
	if len(plan.Binaries) > 0 {
		plan.Self = &release.Self{Name: cmp.Or(*name, defaultName), Repository: workflowRepository()}
		if plan.Self.Version, err = npmVersion(*tag, filepath.Join(*out, plan.Binaries[0])); err != nil {
			return err
		}
		if plan.Self.Licence, err = os.ReadFile("LICENSE"); err != nil {
			return err
		}
		var binaries []string
		for _, name := range plan.Binaries {
			binaries = append(binaries, filepath.Join(*out, name))
		}
		if plan.Self.Licences, err = release.Licences(ctx, binaries); err != nil {
			return err
		}
	}
	outcome, err := release.Assemble(ctx, plan)
	if err != nil {
		return err
	}
	index, err := release.Read(*out)
	if err != nil {
		return err
	}
	return report(outcome, index, *complete)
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

func report(outcome release.Outcome, index release.Index, complete bool) error {
	fmt.Println()
	list("verified", outcome.Verified)
	list("unverified", outcome.Unverified)
	list("FAILED", outcome.Rejected)
	for _, p := range index.NPM {
		list("packed", []string{p.File})
	}
	switch {
	case outcome.MarketCheckedBy != "":
		fmt.Printf("DSH %s's own reader takes %s.\n", outcome.MarketCheckedBy, release.MarketFile)
	case index.Market.File != "":
		fmt.Printf("%s is not checked, as no reader was found in DSH.\n", release.MarketFile)
	case outcome.MarketFault != nil:
		fmt.Println(outcome.MarketFault)
	default:
		fmt.Printf("There is no %s, as no public tarball was verified in a DSH that has a market.\n", release.MarketFile)
	}
	if outcome.Incomplete {
		fmt.Println("A port is missing, as its source could not be had.")
	}
	switch {
	case len(outcome.Rejected) > 0:
		return errors.New("the tarballs that failed verification were deleted; the rest are in the index")
	case outcome.BuildFailed:
		return errors.New("a port did not build; the rest are in the index")
	case outcome.MarketFault != nil:
		return fmt.Errorf("%s could not be written; the rest is in the index", release.MarketFile)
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
