package verify

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/payload"
	"dshgen/generator/internal/promise"
)

// standIn is a script that prints its first argument between angle brackets.
type standIn struct{ program, text string }

func standInFor(script string) standIn {
	switch path.Ext(script) {
	case ".py":
		return standIn{"python3", "import sys\nprint('<' + sys.argv[1] + '>')\n"}
	case ".sh":
		return standIn{"bash", `printf '<%s>\n' "$1"` + "\n"}
	default:
		return standIn{"node", "console.log('<' + process.argv[2] + '>')\n"}
	}
}

// scripts tries the script tool with each interpreter. Nothing says which of upstream's scripts is harmless,
// so one of each kind is replaced for the call. No other check may run meanwhile.
func (t *trial) scripts(ctx context.Context, check *Check) error {
	var items []item
	for _, script := range t.promises.Scripts {
		try := func(ctx context.Context) error { return t.runStandIn(ctx, script) }
		items = append(items, item{name: fmt.Sprintf("%s (%s)", script.Tool, path.Ext(script.Path)), try: try})
	}
	tried, err := t.tryItems(ctx, check, sideBySide, items)
	check.pass("%s run by the script tool, with a stand-in for upstream's code", count(tried, "kind")+" of script")
	return err
}

func (t *trial) runStandIn(ctx context.Context, script promise.Script) (err error) {
	const argument = "two words; $HOME"
	standIn := standInFor(script.Path)
	if !t.host.HasProgram(standIn.program) {
		return untriedf("%s is not on PATH", standIn.program)
	}
	restore, err := t.replace(path.Join(payload.Dir, script.Path), standIn.text)
	if err != nil {
		return fmt.Errorf("has no %s to run: %w", script.Path, err)
	}
	defer func() { err = errors.Join(err, restore()) }()
	call, err := callAlone(ctx, t.dsh, script.Tool, host.Args{"script": script.Path, "args": []string{argument}})
	switch {
	case err != nil:
		return err
	case !call.Ran:
		return refusedFirst(call)
	case strings.Contains(call.text, "<"+argument+">"):
		return nil
	}
	return t.blameShell(fmt.Errorf("does not run %s: %s", script.Path, excerpt(call.text)))
}

// replace moves a file of the installed package aside. Writing into it would change the copy in pnpm's store.
func (t *trial) replace(name, text string) (restore func() error, err error) {
	root, err := os.OpenRoot(t.root)
	if err != nil {
		return nil, err
	}
	name = filepath.FromSlash(name)
	aside := name + ".gen-verify"
	if err := root.Rename(name, aside); err != nil {
		return nil, errors.Join(err, root.Close())
	}
	restore = func() error { return errors.Join(root.Rename(aside, name), root.Close()) }
	if err := root.WriteFile(name, []byte(text), 0o644); err != nil {
		return nil, errors.Join(err, restore())
	}
	return restore, nil
}
