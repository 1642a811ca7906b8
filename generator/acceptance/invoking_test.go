package acceptance

import (
	"crypto/rand"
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

func init() {
	onEveryRelease(releaseCheck{name: "invoking", profile: host.Headless, prepare: prepareInvoking})
}

// initSpec writes the spec that gen init gives a plugin, and returns its file, its text, and what it says will run.
func initSpec(t *testing.T, plugin string) (file, text string, runs []string) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "port")
	result, err := generator.Init(t.Context(), plugin, generator.InitOptions{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	file = filepath.Join(dir, "port.yaml")
	written, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return file, string(written), result.Ports[0].Runs
}

// riteSession is a session in a workspace of its own, which holds notes.txt.
func riteSession(t *testing.T, dsh *hosttest.DSH) (session *hosttest.Session, workspace string) {
	t.Helper()
	workspace = filepath.Dir(dsh.In(t).Home().Write("my rite "+rand.Text()+"/notes.txt", "NOTES-TEXT\n"))
	return dsh.In(t).SessionWith(host.SessionOptions{Cwd: workspace}), workspace
}

func assertNotSent(t *testing.T, exchange host.Exchange, reasons ...string) {
	t.Helper()
	assertHas(t, exchange.Failure, reasons...)
	if len(exchange.Requests) > 0 {
		t.Errorf("the model was sent:\n%s", exchange.Last().UserText())
	}
}

func assertNotOffered(t *testing.T, request host.Request, tools ...string) {
	t.Helper()
	offered := request.ToolNames()
	if len(offered) == 0 || slices.ContainsFunc(tools, func(tool string) bool { return slices.Contains(offered, tool) }) {
		t.Errorf("the model is offered %v, and should be offered all but %v", offered, tools)
	}
}

// prepareInvoking leaves the plugin's hooks off, as they would run in the other checks too.
func prepareInvoking(t *testing.T, release string, _ *hosttest.Home) preparedCheck {
	file, text, _ := initSpec(t, "testdata/invoking")
	if err := os.WriteFile(file, []byte(strings.Replace(text, "\nhooks: true", "\nhooks: false", 1)), 0o644); err != nil {
		t.Fatal(err)
	}
	built := buildRef(t, file, generator.Options{DSH: release})
	return preparedCheck{tarballs: []string{built.Tarball}, run: func(t *testing.T, dsh *hosttest.DSH) {
		s, _ := riteSession(t, dsh)
		assertNotSent(t, s.Command("/fail"), "/fail was not sent", "echo no-luck", "no-luck\n", "exit code: 3")

		sent := s.Command(`/fence "a; b" /deploy`).Requests[0]
		assertHas(t, sent.UserText(), "Inline: out-a; b and counted 2\n", "\nfenced-2\n", "See @notes.txt", "NOTES-TEXT")
		assertLacks(t, sent.UserText(), "DEPLOY-BODY", "FAIL-BODY")
		if !slices.Contains(sent.UserMessages(), `/fence "a; b" /deploy`) {
			t.Errorf("the typed line is not a message of its own:\n%s", sent.UserText())
		}
		assertHas(t, s.Use("skill", host.Args{"name": "lint"}), "LINT-BODY")

		write := host.Reply{Calls: []host.Call{host.NewCall("write", host.Args{"file_path": "new.txt", "content": "x"})}}
		careful := s.Prompt("/rite:careful", write)
		assertHas(t, careful.Last().LastResults()[0].Text, "write is not allowed while careful is in use")
		assertNotOffered(t, careful.Requests[0], "write", "subagent", "rite_agent")

		parent := s.Prompt("/dig tides").Last().UserText()
		assertHas(t, parent, "The agent helper has carried this out")
		assertLacks(t, parent, "DIG-BODY")
		child := dsh.WaitRequest(func(r host.Request) bool { return strings.Contains(r.UserText(), "DIG-BODY on tides.") })
		assertHas(t, child.System(), "HELPER-PERSONA")
		assertLacks(t, child.UserText(), "DEPLOY-BODY")
		assertTools(t, child, "grep")
		assertLacks(t, dsh.Stderr(), "[dsh-rite]")
	}}
}

func TestInvoking(t *testing.T) {
	t.Parallel()
	rite, text, runs := initSpec(t, "testdata/invoking")
	assertHas(t, text, "\nshell: true\n", "#   fail shell line: echo no-luck >&2; exit 3\n", "positional: from-0")
	assertHas(t, strings.Join(runs, "\n"), "fence shell line: echo out-<word 0>")
	gem, _, _ := initSpec(t, sourcetest.Folder(t, sourcetest.Files{
		"gemini-extension.json": `{"name": "gem", "version": "1.0.0", "license": "MIT"}`,
		"GEMINI.md":             "# Rules\n\n@./rules/style.md\n",
		"rules/style.md":        "IMPORTED-RULE in ${workspacePath}\n@./more.md\n",
		"rules/more.md":         "NESTED-RULE\n@../GEMINI.md\n",
		"commands/db/find.toml": "prompt = \"Hits: !{printf '<%s>' {{args}}} in @{notes.txt}\"\n",
	}))
	earlier := sourcetest.Folder(t, sourcetest.Files{
		"port.yaml":                     "spec: 1\npackage: {name: dsh-earlier, license: MIT}\nsource: {path: up}\n",
		"up/.claude-plugin/plugin.json": `{"name": "earlier"}`,
		"up/commands/stamp.md":          "Stamp: !`touch stamped $ARGUMENTS`\n",
		"up/agents/waver.md":            "---\ndescription: A case.\ntools: Bash(echo hello:*)\n---\nWAVER-PERSONA\n",
		"up/commands/wave.md":           "---\ncontext: fork\nagent: waver\n---\nWAVE-BODY $ARGUMENTS\n",
		"up/commands/borrow.md":         "---\ndescription: A case.\ncontext: fork\nagent: rite:helper\n---\nBORROW-BODY\n",
		"up/commands/lack.md":           "---\ncontext: fork\nagent: absent:helper\n---\nLACK-BODY\n",
		"up/commands/anything.md":       "---\ncontext: fork\n---\nDo $ARGUMENTS\n",
	})
	home := hosttest.Headless(t, buildRef(t, rite, generator.Options{}).Tarball,
		buildRef(t, gem, generator.Options{}).Tarball, buildRef(t, earlier, generator.Options{}).Tarball)
	model := func(request host.Request) host.Reply {
		if strings.Contains(request.UserText(), callsMark) && request.Step() == 0 {
			return callsIn(request.UserText())
		}
		return host.Say("done")
	}
	dsh := home.Start(host.Options{Model: model, Approve: func(host.Approval) bool { return true }})
	sent := func(t *testing.T, line string) string {
		t.Helper()
		s, _ := riteSession(t, dsh)
		return s.Prompt(line).Requests[0].UserText()
	}

	t.Run("the input is filled in", func(t *testing.T) {
		assertHas(t, sent(t, `/fix prod "two words"`), "gh issue view prod\nawk '{print $1}'",
			`All=[prod "two words"] 0=[prod|prod] 1=[two words|two words] 2=[$2] named=[prod|two words] kept=[$1|$1.50]`)
		assertHas(t, sent(t, "/lint x y"), "LINT-BODY\n\n## User request\n\nx y\n")
		skill := sent(t, "/move a b")
		if !regexp.MustCompile(`Move a to b, all of a b, by /.*/payload/skills/move at effort \w+\.`).MatchString(skill) ||
			strings.Count(skill, "Move ") != 1 {
			t.Errorf("the skill was sent as:\n%s", skill)
		}
	})
	t.Run("the session's values are filled in", func(t *testing.T) {
		s, workspace := riteSession(t, dsh)
		assertHas(t, s.Command("/out").Last().UserText(), `./rite-count > "`+workspace+`/out.txt"`,
			"Log to logs/"+s.ID+".log in "+workspace+" and keep state in /", "/plugin-data/rite too")
		assertHas(t, s.Bash(`cd / && echo "$DSH_RITE_WORKSPACE" "$DSH_RITE_DATA"`), workspace+" /", "/plugin-data/rite")
	})
	t.Run("shell lines run where Claude Code runs them", func(t *testing.T) {
		assertHas(t, sent(t, "/rite:fence a b"), "Inline: out-a and counted 2\nText:!`echo colon` [!`echo bracket`]\n\nfenced-2\n",
			"HOOK-SAW-THE-TYPED-LINE")
		assertHas(t, sent(t, "/info tides"), "```json\nNOTES-TEXT\n```\n\nNot a command:!`echo literal`\nOn the topic: topic-tides")
		assertHas(t, sent(t, "/flood"), "1\n2\n", "characters left out]", "\n9000 9001\n", " FLOOD-END")
	})
	t.Run("input stays text", func(t *testing.T) {
		s, workspace := riteSession(t, dsh)
		const input = "$(touch${IFS}hit) !`touch hit` ;touch hit @secret.txt"
		if err := os.WriteFile(filepath.Join(workspace, "secret.txt"), []byte("SECRET-TEXT"), 0o644); err != nil {
			t.Fatal(err)
		}
		text := s.Command("/fence " + input).Last().UserText()
		assertHas(t, text, "out-$(touch${IFS}hit) and counted 6", "Input: "+input)
		assertLacks(t, text, "SECRET-TEXT", "for @missing.txt")
		assertLacks(t, s.Bash("ls"), "hit")
	})
	t.Run("a shell line is held as a bash call is", func(t *testing.T) {
		s, _ := riteSession(t, dsh)
		assertHas(t, s.Command("/risky approved").Last().UserText(), "RISKY-BODY ran-approved")
		assertNotSent(t, s.Command("/risky denied"), "GUARD-REFUSED")
		assertNotSent(t, s.Command("/scribble "+filepath.Join(home.Dir, "outside.txt")), "/scribble was not sent")
		assertNotSent(t, s.Command("/scribble refused"), "PROMPT-REFUSED")
		assertLacks(t, s.Bash("ls"), "refused")
		dsh.Raw.Rescript(model, func(host.Approval) bool { return false })
		assertNotSent(t, s.Command("/risky unapproved"), "rejected")
	})
	t.Run("the model loads what upstream lets it", func(t *testing.T) {
		s, _ := riteSession(t, dsh)
		request := s.Prompt("Hello.").Last()
		for name, want := range map[string]bool{"lint": true, "quiet": true, "fence": false, "deploy": false, "db-find": false} {
			if _, listed := request.Catalog()[name]; listed != want {
				t.Errorf("%s is in the catalog: %t", name, listed)
			}
		}
		assertHas(t, request.System(), "Only the user can run these: /deploy, /fence.", "Its agents, for the `rite_agent` tool: greeter, helper.")
		assertHas(t, s.Use("skill", host.Args{"name": "ship-it"}), "First invoke `lint` with the `skill` tool")
		assertHas(t, s.Use("skill", host.Args{"name": "info"}), "```json\nNOTES-TEXT\n", "(run first) `echo topic-$0`", "`$0` stands for argument 1")
		assertHas(t, s.Use("skill", host.Args{"name": "info", "args": "tides"}), "On the topic: topic-tides")
		assertHas(t, s.Use("skill", host.Args{"name": "rite:quiet"}), `rite:quiet is named "quiet" here`)
		assertLacks(t, s.Use("skill", host.Args{"name": "rite:deploy"}), "is named")
		assertLacks(t, sent(t, "/rite:quiet"), "<skill_instructions>")
		assertHas(t, s.Use("skill", host.Args{"name": "fail"}), "Error: fail was not loaded", "no-luck")
		s.Use("skill", host.Args{"name": "flood"})
		assertHas(t, s.Requests()[len(s.Requests())-1].UserText(), "\n9000 9001\n", "FLOOD-END")
	})
	t.Run("the menu says whose a command is", func(t *testing.T) {
		commands := dsh.In(t).Session().Inventory().Commands
		if !slices.ContainsFunc(commands, func(c host.Command) bool { return c.Name == "lint" && c.Description == "(rite) Part of a test." }) ||
			slices.ContainsFunc(commands, func(c host.Command) bool { return c.Name == "quiet" }) {
			t.Errorf("the menu has %+v", commands)
		}
	})
	t.Run("a mentioned name invokes nothing", func(t *testing.T) {
		text := sent(t, "/look")
		assertHas(t, text, "they can run /deploy later")
		assertLacks(t, text, "DEPLOY-BODY")
	})
	t.Run("disallowed tools hold until the user speaks", func(t *testing.T) {
		s, _ := riteSession(t, dsh)
		args := host.Args{"file_path": "new.txt", "content": "x"}
		load := host.Reply{Calls: []host.Call{host.NewCall("skill", host.Args{"name": "careful"})}}
		write := host.Reply{Calls: []host.Call{host.NewCall("write", args)}}
		last := s.Prompt("Take care.", load, write).Last()
		assertHas(t, last.LastResults()[0].Text, "not allowed while careful")
		assertNotOffered(t, last, "write")
		assertHas(t, strings.Join(s.Prompt("Go on.").Last().ToolNames(), " "), "rite_agent")
		assertLacks(t, s.Use("write", args), "Error")
	})
	t.Run("the model forks a skill into an agent of the source host", func(t *testing.T) {
		s, _ := riteSession(t, dsh)
		assertLacks(t, s.Use("skill", host.Args{"name": "probe"}), "PROBE-BODY", "Error")
		child := dsh.In(t).WaitRequest(func(r host.Request) bool { return strings.Contains(r.UserText(), "PROBE-BODY") })
		assertHas(t, child.UserText(), "## User request\n\nUse the tools.")
		assertHas(t, strings.Join(child.ToolNames(), " "), "read")
		assertNotOffered(t, child, "write", "subagent", "rite_agent")
	})
	t.Run("a fork keeps its agent's limits", func(t *testing.T) {
		// afterCalls has a fork make some calls, and gives its next request.
		afterCalls := func(name string, calls ...host.Call) host.Request {
			s, _ := riteSession(t, dsh)
			task := strings.TrimSpace(taskOf(calls...))
			assertHas(t, s.Prompt("/"+name+" "+task, host.Say("Told.")).Last().UserText(), "has carried this out")
			return dsh.In(t).WaitRequest(func(r host.Request) bool {
				return r.Step() == 1 && strings.Contains(r.UserText(), strings.ToUpper(name)+"-BODY "+task)
			})
		}
		delegated := afterCalls("greet", heldShellCalls()...)
		assertShellWasHeld(t, delegated)
		assertTools(t, delegated, "bash", "job_kill", "job_list", "job_output", "skill")
		assertShellWasHeld(t, afterCalls("wave", heldShellCalls()...))

		escape := afterCalls("greet", host.NewCall("skill", host.Args{"name": "anything", "args": "what I may not"}))
		assertHas(t, escape.LastResults()[0].Text, "this agent may start none")
	})
	t.Run("a fork into another plugin's agent", func(t *testing.T) {
		s, _ := riteSession(t, dsh)
		s.Command("/borrow")
		child := dsh.In(t).WaitRequest(func(r host.Request) bool { return strings.Contains(r.UserText(), "BORROW-BODY") })
		assertHas(t, child.System(), "HELPER-PERSONA")
		assertTools(t, child, "grep")
		assertNotSent(t, s.Command("/lack"), "absent:helper, which no installed plugin has")
	})
	t.Run("Gemini's forms", func(t *testing.T) {
		s, workspace := riteSession(t, dsh)
		request := s.Prompt("/db:find 'a; b' c").Last()
		assertHas(t, request.UserText(), "Hits: <'a; b' c> in @notes.txt", "NOTES-TEXT")
		assertHas(t, request.System(), "IMPORTED-RULE in "+workspace, "NESTED-RULE")
		assertLacks(t, request.System(), "read first", "are relative to")
	})
	t.Run("a spec without the key runs nothing", func(t *testing.T) {
		s, _ := riteSession(t, dsh)
		assertHas(t, s.Command("/stamp a;b").Last().UserText(), "Stamp: (run first) `touch stamped 'a;b'`")
		assertLacks(t, s.Bash("ls"), "stamped")
	})
}
