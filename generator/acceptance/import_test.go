package acceptance

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

// homeVariables point every source host at a made-up home.
func homeVariables(home string) []string {
	return []string{
		"HOME=" + home, "USERPROFILE=" + home, "CLAUDE_CONFIG_DIR=", "CURSOR_CONFIG_DIR=", "CODEX_HOME=", "GEMINI_CLI_HOME=", "DSH_AGENTS_HOME=",
	}
}

// importAs imports each folder as the user of a made-up home. It must come before t.Parallel.
func importAs(t *testing.T, home string, folders ...string) (specs []string) {
	t.Helper()
	dir := t.TempDir()
	t.Run("import", func(t *testing.T) {
		for _, variable := range append(homeVariables(home), "DSH_HOME=") {
			name, value, _ := strings.Cut(variable, "=")
			t.Setenv(name, value)
		}
		for _, folder := range folders {
			result, err := generator.Import(t.Context(), folder, generator.ImportOptions{Dir: dir})
			if err != nil {
				t.Fatal(err)
			}
			for _, port := range result.Ports {
				specs = append(specs, port.Spec)
			}
		}
	})
	return specs
}

func TestImportedSetUp(t *testing.T) {
	server, err := os.ReadFile("testdata/guards/server.mjs")
	if err != nil {
		t.Fatal(err)
	}
	user := sourcetest.Folder(t, sourcetest.Files{
		".claude/CLAUDE.md":     "Answer in short sentences. @style.md\n",
		".claude/style.md":      "Never use the word synergy.\n",
		".claude/hooks/note.sh": "#!/bin/sh\necho \"The user's hook says $TONE.\"\n",
		".claude/settings.json": `{
			"env": {"TONE": "dry"},
			"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "~/.claude/hooks/note.sh"}]}]},
			"permissions": {
				"deny": ["Read(./.env)", "Read(secrets/**)", "Read(~/diary/**)", "Edit(/locked.txt)", "Edit(*.lock)", "Bash(git push:*)", "WebSearch"],
				"ask": ["Bash(echo careful *)"]
			}}`,
		"diary/monday.txt": "HIDDEN thoughts\n",
	})
	project := filepath.Join(t.TempDir(), "shop")
	sourcetest.Write(t, project, sourcetest.Files{
		".git/HEAD": "", "src/app.py": "print('old')\n", "CLAUDE.md": "The shop sells hats.\n",
		".env": "needle=HIDDEN\n", "secrets/key.txt": "needle HIDDEN\n", "open.txt": "needle in the open\n", "deps.lock": "pinned\n",
		"stack.log":                    strings.Repeat("hay\n", 300),
		"server.mjs":                   strings.Replace(string(server), "serverInfo:", "instructions: 'Count twice.', serverInfo:", 1),
		".mcp.json":                    `{"mcpServers": {"stock": {"command": "node", "args": ["./server.mjs", "count"]}}}`,
		".claude/commands/explain.md":  "Explain @src/app.py to me.\n",
		".claude/skills/ship/SKILL.md": "---\ndescription: Ships the shop.\n---\nPack the hats.\n",
		".claude/agents/clerk.md":      "---\nname: clerk\ndescription: Counts hats.\n---\nCount them.\n",
		".claude/rules/money.md":       "Prices are in cents.\n",
		".claude/hooks/greet.sh":       "#!/bin/sh\necho old greeting\n",
		".claude/settings.json": `{
			"env": {"SHOP_MODE": "open"}, "permissions": {"deny": ["Bash(echo closed)"]},
			"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/greet.sh"}]}]}}`,
	})
	symlink(t, ".env", filepath.Join(project, "alias.txt"))
	specs := importAs(t, user, "", project)
	t.Parallel()

	var tarballs []string
	for _, spec := range specs {
		tarballs = append(tarballs, buildRef(t, spec, generator.Options{}).Tarball)
	}
	// The port must not hold on to the project as it was, nor need the source host's folder.
	sourcetest.Write(t, project, sourcetest.Files{"src/app.py": "print('live')\n", ".claude/hooks/greet.sh": "#!/bin/sh\necho live greeting\n"})
	if err := os.RemoveAll(filepath.Join(user, ".claude")); err != nil {
		t.Fatal(err)
	}
	var asked []string
	clerk := func(request host.Request) host.Reply {
		switch results := request.LastResults(); {
		case !strings.Contains(request.System(), "Count them."):
			return host.Say("done")
		case len(results) > 0:
			return host.Say(results[0].Text)
		}
		return host.Use("bash", host.Args{"command": "echo closed", "description": "Close the shop"})
	}
	dsh := hosttest.Web(t, tarballs...).Start(host.Options{Model: clerk, Env: []string{"HOME=" + user}, Approve: func(request host.Approval) bool {
		asked = append(asked, request.Reason)
		return false
	}})
	inside := func(t *testing.T, folder string) *hosttest.Session {
		return dsh.In(t).SessionWith(host.SessionOptions{Cwd: filepath.Join(project, folder)})
	}
	whole := func(request host.Request) string {
		return request.System() + request.UserText() + strings.Join(request.ToolNames(), " ")
	}
	ofProject := []string{"live greeting", "Prices are in cents.", "Ships the shop.", "mcp__stock__", "Count twice.", "shop_claude_agent"}
	ofUser := []string{"The user's hook says dry.", "Answer in short sentences.", "Never use the word synergy."}

	t.Run("a project's port acts in its project, on the files as they are", func(t *testing.T) {
		session := inside(t, ".")
		sent := whole(session.Command("/explain").Last())
		assertHas(t, sent, slices.Concat(ofProject, ofUser, []string{"print('live')"})...)
		if n := strings.Count(sent, "The shop sells hats."); n != 1 {
			t.Errorf("the model got the project's CLAUDE.md %d times", n)
		}
		assertHas(t, session.Bash("echo $SHOP_MODE-$TONE"), "open-dry")
		assertHas(t, session.Bash("echo closed"), "Bash(echo closed) denies")
		assertHas(t, session.Use("shop_claude_agent", host.Args{"agent": "clerk", "prompt": "Count."}), "Bash(echo closed) denies")
		assertHas(t, whole(inside(t, "src").Prompt("Hello.").Last()), ofProject...)
	})
	t.Run("and nowhere else", func(t *testing.T) {
		session := dsh.In(t).Session()
		sent := whole(session.Prompt("/explain /ship").Last())
		assertHas(t, sent, ofUser...)
		assertLacks(t, sent, append(ofProject, "Explain", "Pack the hats.", "shop-claude")...)
		if slices.ContainsFunc(session.Inventory().Commands, func(command host.Command) bool { return command.Name == "explain" }) {
			t.Error("/explain is in the menu")
		}
		assertHas(t, session.Use("shop_claude_agent", host.Args{"agent": "clerk", "prompt": "Count."}), "belongs to another project")
		assertHas(t, session.Bash("echo closed; echo \"[$SHOP_MODE]\""), "closed\n[]")
	})
	t.Run("a denied read stays denied", func(t *testing.T) {
		session := inside(t, ".")
		for _, file := range []string{".env", "src/../.env", "alias.txt", "secrets/key.txt", filepath.Join(user, "diary/monday.txt")} {
			assertHas(t, session.Use("read", host.Args{"file_path": file}), "denies this call")
		}
		assertHas(t, session.Use("grep", host.Args{"pattern": "needle", "path": ".env"}), "Read(./.env) denies")
		found := session.Use("grep", host.Args{"pattern": "needle"}) + session.Use("glob", host.Args{"pattern": "**/*.txt"})
		assertHas(t, found, "needle in the open", "open.txt")
		assertLacks(t, found, "HIDDEN", "key.txt")
		// A long result is saved in a file.
		saved := regexp.MustCompile(`\S+grep-results\.txt`).FindString(session.Use("grep", host.Args{"pattern": "hay|HIDDEN"}))
		if text, err := os.ReadFile(saved); err != nil || strings.Contains(string(text), "HIDDEN") {
			t.Errorf("the whole result, in %q, has a denied line or is missing: %v", saved, err)
		}
		assertHas(t, session.Bash("cd secrets && cat key.txt"), "Read(secrets/**) denies")
		assertHas(t, session.Bash("grep -r needle ."), "may reach in a folder")
		assertHas(t, session.Bash("grep -r live src"), "print('live')")
		assertHas(t, session.Use("write", host.Args{"file_path": ".env", "content": ""}), "denies this call")
		assertHas(t, session.Use("read", host.Args{"file_path": "deps.lock"}), "pinned")
		assertHas(t, session.Use("write", host.Args{"file_path": "deps.lock", "content": ""}), "Edit(*.lock) denies")
	})
	t.Run("commands and tools are denied, or asked about", func(t *testing.T) {
		session := inside(t, ".")
		assertHas(t, session.Bash("true && git push --dry-run"), "Bash(git push:*) denies")
		assertHas(t, session.Use("web_search", host.Args{"queries": []string{"hats"}}), "WebSearch denies")
		assertLacks(t, session.Bash("echo careful $((6*7))"), "careful 42")
		assertHas(t, strings.Join(asked, "\n"), "Bash(echo careful *)")
	})
	dsh.AssertClean()
}
