package verify

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/promise"
)

// notStarted matches what DSH's provider says if a server's process ends or cannot be made, or if the package did not mount it.
var notStarted = regexp.MustCompile(`(?i)language server exited|spawn|no (?:\w+ )?provider|unknown tool`)

func (t *trial) languageServers(ctx context.Context, check *Check) error {
	var items []item
	for _, server := range t.promises.LanguageServers {
		remark := new(string)
		try := func(ctx context.Context) error { return t.askForHover(ctx, server, remark) }
		items = append(items, item{name: "the language server " + server.Name, try: try, remark: remark})
	}
	tried, err := t.tryItems(ctx, check, sideBySide, items)
	check.pass("%s started, each for an empty file", count(tried, "language server"))
	return err
}

// askForHover fails a server only if it does not start. Many rightly give an error for a file outside any project.
func (t *trial) askForHover(ctx context.Context, server promise.LanguageServer, remark *string) error {
	if unset := slices.DeleteFunc(slices.Clone(server.Variables), host.Passes); len(unset) > 0 {
		return untriedf("it waits for %s to be set", strings.Join(unset, ", "))
	}
	if slices.Contains(t.missingPrograms(), server.Command) {
		return untriedf("it needs %s, which is not on PATH", server.Command)
	}
	file := "gen-verify" + server.Extension
	if err := os.WriteFile(filepath.Join(t.home.Work, file), []byte("\n"), 0o644); err != nil {
		return untriedf("%v", err)
	}
	call, err := callAlone(ctx, t.dsh, dsh.ToolLSP, host.Args{"operation": "hover", "file_path": file, "line": 1, "character": 1})
	switch {
	case err != nil:
		return err
	case !call.Ran:
		return refusedFirst(call)
	case call.Failed && notStarted.MatchString(call.text):
		return fmt.Errorf("does not start: %s", excerpt(call.text))
	case call.Failed:
		*remark = "starts, but answers: " + excerpt(call.text)
	}
	return nil
}
