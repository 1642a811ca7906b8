package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
)

// slowRuns is the most timed runs of a figure whose every run boots DSH.
const slowRuns = 3

// elevenPlugins are real ones, from Claude Code's official marketplace. The first has about the average number of documents.
var elevenPlugins = []string{
	"feature-dev", "agent-sdk-dev", "claude-md-management", "code-review", "code-simplifier", "commit-commands",
	"frontend-design", "mcp-server-dev", "plugin-dev", "pr-review-toolkit", "skill-creator",
}

// renames settle the names that two of the eleven want.
var renames = map[string]string{"pr-review-toolkit": "{code-reviewer: pr-code-reviewer, code-simplifier: pr-code-simplifier}"}

func newestDSH(ctx context.Context) (*host.Host, error) {
	return host.Setup(ctx, dsh.NewestTested(), func(line string) { fmt.Fprintln(os.Stderr, line) })
}

func (b bench) install(ctx context.Context) ([]figure, error) {
	newest, err := newestDSH(ctx)
	if err != nil {
		return nil, err
	}
	ports, err := b.marketplacePorts(ctx)
	if err != nil {
		return nil, err
	}
	into := func(ports []string) side {
		return func(ctx context.Context, empty string) (sample, error) {
			return timedWith(ctx, empty, []string{
				"PATH=" + newest.Tools.String() + string(os.PathListSeparator) + os.Getenv("PATH"), "DSH_HOME=" + filepath.Join(empty, "dsh"),
				"DSH_TELEMETRY_DISABLED=1", "pnpm_config_store_dir=" + filepath.Join(b.work, "store"),
			}, slices.Concat([]string{b.gen, "install"}, ports))
		}
	}
	b.runs = min(b.runs, slowRuns)
	took, err := b.compare(ctx, into(ports[:1]), into(ports))
	if err != nil {
		return nil, err
	}
	ratio := took[1].over(took[0])
	return []figure{{
		name: "Installing eleven plugins, against one", measured: fmt.Sprintf("%v against %v", took[1], took[0]),
		result: fmt.Sprintf("%.2f times the time", ratio), target: "at most 1.5", met: ratio <= 1.5,
	}}, nil
}

// marketplacePorts writes a spec for each of the eleven, with its agents as subagents, as gen init would.
func (b bench) marketplacePorts(ctx context.Context) ([]string, error) {
	marketplace, err := b.upstream(ctx, "claude-plugins-official")
	if err != nil {
		return nil, err
	}
	var ports []string
	for _, name := range elevenPlugins {
		port := filepath.Join(b.work, "ports", name)
		lines := []string{
			"spec: 1", "package: {name: dsh-" + name + "}",
			fmt.Sprintf("source: {path: %q, dir: plugins/%s, dialect: claude}", filepath.ToSlash(marketplace), name),
		}
		if _, err := os.Stat(filepath.Join(marketplace, "plugins", name, "agents")); err == nil {
			lines = append(lines, fmt.Sprintf("agents: {delegate: true, rename: %s}", cmp.Or(renames[name], "{}")))
		}
		if err := writeFile(filepath.Join(port, "port.yaml"), strings.Join(lines, "\n")); err != nil {
			return nil, err
		}
		ports = append(ports, port)
	}
	return ports, nil
}

func (b bench) verify(ctx context.Context) ([]figure, error) {
	const limit = 15 * time.Second
	newest, err := newestDSH(ctx)
	if err != nil {
		return nil, err
	}
	source, err := b.upstream(ctx, "ars")
	if err != nil {
		return nil, err
	}
	b.runs = min(b.runs, slowRuns)
	took, err := b.compare(ctx, func(ctx context.Context, empty string) (sample, error) {
		return timed(ctx, empty, []string{b.gen, "verify", "ars", "--source", source, "--dsh", newest.Version})
	})
	if err != nil {
		return nil, err
	}
	return []figure{{
		name: "`gen verify ars`", measured: took[0].String(),
		result: fmt.Sprintf("%.1f s", took[0].wall.Seconds()), target: fmt.Sprintf("under %.0f s", limit.Seconds()), met: took[0].wall < limit,
	}}, nil
}
