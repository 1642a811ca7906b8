package main

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"dshgen/generator"
)

type portWork func(context.Context, *generator.Port, generator.Options) (*generator.Result, error)

// forEachPort works on ports in parallel, and gives their results in order. One failure stops no other.
func forEachPort(ctx context.Context, refs []string, options generator.Options, work portWork) []*generator.Result {
	results := make([]*generator.Result, len(refs))
	owners := map[string]string{}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, ref := range refs {
		port, err := generator.Load(ref)
		if err == nil {
			err = claimNames(owners, ref, port.Summary())
		}
		if err != nil {
			results[i] = &generator.Result{Port: ref, Packages: []generator.Package{}, Diagnostics: generator.DiagnosticsOf(err)}
			continue
		}
		group.Go(func() error {
			results[i], _ = work(ctx, port, options) // The result holds the error's diagnostics.
			return nil
		})
	}
	_ = group.Wait()
	return results
}

// claimNames refuses a port whose output would replace that of another in the same run.
func claimNames(owners map[string]string, ref string, port generator.Summary) error {
	for _, name := range []string{"port name " + port.Name, "package name " + port.Package} {
		if owner, taken := owners[name]; taken {
			return generator.Diagnostic{
				Severity: generator.Error, Code: codePortDuplicate,
				Message: fmt.Sprintf("%s and %s have the same %s", owner, ref, name), Hint: "rename one, or leave one out",
			}
		}
		owners[name] = ref
	}
	return nil
}

func diagnosticsOf(results []*generator.Result) generator.Diagnostics {
	var all generator.Diagnostics
	for _, result := range results {
		all.Add(result.Diagnostics...)
	}
	return all
}

// contents describes what a package holds, as " (1 skill, 2 commands)".
func contents(pkg generator.Package) string {
	return countedKinds(kindCount{pkg.Skills, "skill"}, kindCount{pkg.Commands, "command"}, kindCount{pkg.Agents, "agent"})
}

type kindCount struct {
	count int
	noun  string
}

// countedKinds lists in brackets the kinds of which there are any.
func countedKinds(kinds ...kindCount) string {
	var parts []string
	for _, kind := range kinds {
		if kind.count > 0 {
			parts = append(parts, counted(kind.count, kind.noun))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}

var plainWord = regexp.MustCompile(`^[\w@+=:,./-]+$`)

// shellWord quotes text for a line that the user will paste.
func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// shellPath is shellWord for a file. Without the ./, DSH would look the name up in a registry.
func shellPath(path string) string {
	slashed := filepath.ToSlash(path)
	if !filepath.IsAbs(path) && !strings.HasPrefix(slashed, "../") {
		slashed = "./" + strings.TrimPrefix(slashed, "./")
	}
	return shellWord(slashed)
}
