// Package scenario plays a spec's scenario in a running DSH: it is the user and the model, and judges what they get.
package scenario

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/payload"
	"dshgen/generator/internal/promise"
)

// Stage is where a scenario runs. It takes over the DSH's model and approvals, so nothing else may use them meanwhile.
type Stage struct {
	DSH *host.DSH
	// Plugin is the package's name, and Root its installed folder.
	Plugin, Root string
	// Workspace is a folder that does not exist yet.
	Workspace string
}

// Failure is the first step that did not go as the scenario says.
type Failure struct {
	// Where names the step, and Problem what went wrong.
	Where, Problem string
	// Tool and Result are the step's call, if it has one.
	Tool, Result string
}

func (f *Failure) Error() string { return fmt.Sprintf("fails at %s: %s", f.Where, f.Problem) }

// Run plays a scenario. Its error completes a sentence that begins with the scenario's name.
func (s Stage) Run(ctx context.Context, scenario promise.Scenario) (err error) {
	if err := s.writeFiles(scenario.Files); err != nil {
		return fmt.Errorf("has no workspace: %w", err)
	}
	if len(scenario.Config) > 0 {
		defer func() {
			ctx, cancel := tidying(ctx)
			defer cancel()
			if failure := s.DSH.Reconfigure(ctx, s.Plugin, nil); err == nil && failure != nil {
				err = fmt.Errorf("leaves the plugin unable to start again: %w", failure)
			}
		}()
		if err := s.DSH.Reconfigure(ctx, s.Plugin, s.fillAll(scenario.Config)); err != nil {
			return fmt.Errorf("cannot start the plugin with its config: %w", err)
		}
	}
	session, err := s.DSH.NewSession(ctx, host.SessionOptions{Cwd: s.Workspace})
	if err != nil {
		return fmt.Errorf("has no session to run in: %w", err)
	}
	play := newPlay(s, session)
	defer play.end(ctx)
	return play.steps(ctx, scenario.Steps)
}

// tidying returns a context for cleaning up after a scenario, even one that ran out of time.
func tidying(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
}

func (s Stage) writeFiles(files map[string]string) error {
	// .git ends DSH's search for a project root.
	if err := os.MkdirAll(filepath.Join(s.Workspace, ".git"), 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(s.Workspace)
	if err != nil {
		return err
	}
	defer root.Close()
	for name, text := range files {
		name = filepath.FromSlash(name)
		if err := errors.Join(root.MkdirAll(filepath.Dir(name), 0o755), root.WriteFile(name, []byte(s.fill(text)), 0o644)); err != nil {
			return err
		}
	}
	return nil
}

func (s Stage) fill(text string) string {
	return strings.NewReplacer(promise.RootVariable, filepath.Join(s.Root, payload.Dir), promise.WorkspaceVariable, s.Workspace).Replace(text)
}

func (s Stage) fillAll(values host.Args) host.Args {
	filled := host.Args{}
	for key, value := range values {
		filled[key] = s.fillValue(value)
	}
	return filled
}

func (s Stage) fillValue(value any) any {
	switch value := value.(type) {
	case string:
		return s.fill(value)
	case host.Args:
		return s.fillAll(value)
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = s.fillValue(item)
		}
		return items
	default:
		return value
	}
}
