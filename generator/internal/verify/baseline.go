package verify

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/promise"
)

// observation is what a fresh session has, and what its first turn sent to the model.
type observation struct {
	inventory host.Inventory
	// request is the session's first.
	request host.Request
	// prompt is the system prompt's paragraphs, without what differs from home to home.
	prompt []string
	// noise is everything that the run logged and printed.
	noise []string
	// failed describes the parts that threw.
	failed []string
	// shellFault says why the stock DSH's shell does not work on this machine, if it does not.
	shellFault string
}

// observe takes one turn, with a call to a tool of DSH's own, since a plugin can break those too.
func observe(ctx context.Context, home *host.Home, dsh *host.DSH) (*observation, error) {
	const file = "notes.txt"
	if err := os.WriteFile(filepath.Join(home.Work, file), []byte("Nothing to note.\n"), 0o644); err != nil {
		return nil, diag.Environmentf(diag.System, "%v", err)
	}
	session, err := dsh.NewSession(ctx, host.SessionOptions{})
	if err != nil {
		return nil, fmt.Errorf("no session can be created: %w", err)
	}
	exchange, err := session.Prompt(ctx, "Read "+file+".", host.Use("read", host.Args{"file_path": file}))
	switch {
	case err != nil:
		return nil, err
	case exchange.Failure != "":
		return nil, fmt.Errorf("the turn failed: %s", exchange.Failure)
	case len(exchange.Requests) < 2:
		return nil, errors.New("the turn ended before the model had the result of a tool call")
	}
	seen := &observation{request: exchange.Requests[0]}
	seen.prompt = pieces(neutral(seen.request.System(), home, dsh), "\n\n")
	if seen.inventory, err = session.Inventory(ctx); err != nil {
		return nil, fmt.Errorf("skills and commands cannot be listed: %w", err)
	}
	return seen, nil
}

// neutral replaces the throwaway paths and port, so that texts of two runs compare.
func neutral(text string, home *host.Home, dsh *host.DSH) string {
	pairs := []string{home.Dir, "$DSH_HOME", home.Work, "$PWD"}
	if dsh.URL != "" {
		pairs = append(pairs, dsh.URL, "$DSH_URL")
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

func (j *job) newHome(ctx context.Context, profile string) (*host.Home, error) {
	home, err := j.host.NewHome(profile)
	if err != nil {
		return nil, err
	}
	home.Env = []string{promise.Trial + "=1"}
	if !j.Remote {
		home.Env = append(home.Env, promise.NoRemote+"=1")
	}
	if err := j.addNeighbours(ctx, home); err != nil {
		return nil, errors.Join(err, home.Close())
	}
	if len(j.With) == 0 {
		return home, nil
	}
	if _, err := home.Add(ctx, j.With...); err != nil {
		problem := diag.Errorf(diag.VerifyWith, diag.Pos{}, "%s cannot be added: %v", strings.Join(j.With, ", "), err).
			WithHint("give --with the tarball of a plugin that works")
		return nil, errors.Join(problem, home.Close())
	}
	return home, nil
}

// inStockHost boots the profile without the plugin. Whatever fails there is not the plugin's fault.
func (t *trial) inStockHost(use func(context.Context, *host.Home, *host.DSH) error) error {
	ctx, cancel := t.stepContext()
	defer cancel()
	home, err := t.newHome(ctx, t.profile)
	if err != nil {
		return t.stockFault(err)
	}
	dsh, err := home.Start(ctx, host.Options{Approve: allow})
	if err == nil {
		err = use(ctx, home, dsh)
	}
	if err = errors.Join(err, home.Close()); err != nil {
		return t.stockFault(err)
	}
	return nil
}

// dispatchStockCommand shows that the harness can run a command in this release. A bare /goal only reports.
func dispatchStockCommand(ctx context.Context, dsh *host.DSH) error {
	session, err := dsh.NewSession(ctx, host.SessionOptions{})
	if err != nil {
		return err
	}
	exchange, err := session.Command(ctx, "/goal")
	if err == nil && exchange.Kind != "success" {
		return fmt.Errorf("its /goal command fails: %s", exchange.Text)
	}
	return err
}

// tryStockShell shows that the harness can follow a tool call in this release. The sandbox may still not work here.
func tryStockShell(ctx context.Context, stock *host.DSH) (fault string, err error) {
	call, err := callAlone(ctx, stock, dsh.ToolBash, host.Args{"command": "echo $((6 * 7))", "description": "Multiply"})
	switch {
	case err != nil:
		return "", fmt.Errorf("a tool call %w", err)
	case !call.Ran && !call.Failed:
		return "", errors.New("it does not tell when a tool begins to run")
	case call.Failed || !strings.Contains(call.text, "42"):
		return excerpt(call.text), nil
	}
	return "", nil
}

// blameShell returns a failure in DSH's sandbox as the plugin's fault, unless the sandbox does not work on this machine
// at all.
func (t *trial) blameShell(failure error) error {
	if stock, err := t.baseline(); err == nil && stock.shellFault != "" {
		return untriedf("DSH's shell fails here even without the plugin: %s", stock.shellFault)
	}
	return failure
}

// stockFault explains a failure of DSH without the plugin.
func (t *trial) stockFault(err error) error {
	failure := fmt.Sprintf("DSH %s fails in its %s profile even without the plugin", t.host.Version, t.profile)
	hint := "delete it from gen's cache, so that it is installed again"
	switch {
	case len(t.With) > 0:
		hint = "verify the plugins given with --with first"
	case strings.Contains(err.Error(), "HMR"):
		hint = "its Cordis packages are too new for it: install DSH with pnpm and resolutionMode: time-based"
	case !slices.Contains(dsh.Tested(), t.host.Version):
		failure = fmt.Sprintf("this gen is out of date for DSH %s: its checks fail in the %s profile even without the plugin", t.host.Version, t.profile)
		hint = "upgrade gen, which was last tested with DSH " + dsh.NewestTested() + "; until then, gen install --unverified installs without these checks"
	case t.DSH == Local:
		hint = "check the dsh and the node on PATH"
	}
	return diag.Environmentf(diag.VerifyHost, "not run: %s: %v", failure, err).WithHint("%s", hint)
}

// IsStockFault reports whether all that went wrong is that DSH failed the checks without the plugin too.
func IsStockFault(err error) bool {
	return err != nil && !slices.ContainsFunc(diag.From(err), func(problem diag.Diagnostic) bool { return !diag.VerifyHost.Matches(problem) })
}

// baseline returns what the profile shows without the plugin.
func (t *trial) baseline() (*observation, error) {
	return t.baselines.get(t.stockKey(), func() (seen *observation, err error) {
		err = t.inStockHost(func(ctx context.Context, home *host.Home, dsh *host.DSH) error {
			if seen, err = observe(ctx, home, dsh); err != nil {
				return err
			}
			if err := dispatchStockCommand(ctx, dsh); err != nil {
				return err
			}
			if seen.shellFault, err = tryStockShell(ctx, dsh); err != nil {
				return err
			}
			fibers, err := dsh.Fibers(ctx)
			if err != nil {
				return err
			}
			for _, fiber := range fibers {
				if fiber.State == "failed" {
					seen.failed = append(seen.failed, describe(fiber))
				}
			}
			dsh.Stop()
			seen.noise = noiseOf(home, dsh)
			return nil
		})
		return seen, err
	})
}

// blame returns a failure as the plugin's fault, unless DSH fails without the plugin too.
func (t *trial) blame(failure error) error {
	if _, err := t.baseline(); err != nil {
		return err
	}
	return failure
}

func (t *trial) stockKey() string {
	return strings.Join([]string{t.host.Version, t.host.Tools.String(), t.profile, fmt.Sprint(t.Neighbours)}, " ")
}

// memo computes each key's value once.
type memo[T any] struct {
	values sync.Map
}

func (m *memo[T]) get(key string, compute func() (T, error)) (T, error) {
	once, _ := m.values.LoadOrStore(key, sync.OnceValues(compute))
	return once.(func() (T, error))()
}
