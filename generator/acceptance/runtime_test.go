package acceptance

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

const rivalPlugin = `export const inject = ['skills', 'commands']
export function apply(ctx) {
  ctx.commands.register({ name: 'taken', description: 'Theirs.', handler: () => ({ kind: 'success', text: 'theirs' }) })
  ctx.skills.register({ name: 'shared', description: 'Theirs.', content: 'Their body.', source: 'bundled' })
}`

func TestRuntime(t *testing.T) {
	t.Parallel()
	pkg := buildRef(t, "testdata/runtime", generator.Options{})
	home := hosttest.Headless(t, hosttest.Tarball(t, hosttest.Plugin("a-rival", rivalPlugin)), pkg.Tarball)
	payload, err := filepath.EvalSymlinks(filepath.Join(home.PackageDir("dsh-kit"), "payload"))
	if err != nil {
		t.Fatal(err)
	}
	dsh := home.Start(host.Options{})

	t.Run("the announcement is literal", func(t *testing.T) {
		system := dsh.In(t).Session().Prompt("hello").Last().System()
		assertHas(t, system, "Kit has 3 commands in "+payload+". Use {{Title}} or {{}}.\n\nBe formal.")
		assertLacks(t, system, "Be brief.")
	})
	t.Run("input is verbatim", func(t *testing.T) {
		const input = `$& $$ $1 "q" {{gen:root}} $ARGUMENTS`
		assertHas(t, dsh.In(t).Session().Command("/ship "+input).Last().UserText(), "Ship "+input+" for $1.50.")
	})
	t.Run("input without a placeholder is appended, once", func(t *testing.T) {
		text := dsh.In(t).Session().Command("/tidy the drawers").Last().UserText()
		assertHas(t, text, "keep {{gen:root}} as it is.\n\n## User request\n\nthe drawers")
		if count := strings.Count(text, `<skill_content name="tidy">`); count != 1 {
			t.Errorf("the prompt was expanded %d times", count)
		}
	})
	t.Run("a user-only skill is not the model's", func(t *testing.T) {
		request := dsh.In(t).Session().Prompt("/manual now").Last()
		assertHas(t, request.UserText(), "Manual body in "+payload)
		if _, listed := request.Catalog()["manual"]; listed {
			t.Error("it is in the catalog")
		}
	})
	t.Run("the shell knows the payload", func(t *testing.T) {
		assertHas(t, dsh.In(t).Session().Bash(`cat "$DSH_KIT_ROOT/commands/taken.md"`), "Ours.")
	})
	t.Run("taken names and damaged files are reported", func(t *testing.T) {
		if err := os.Remove(filepath.Join(payload, "commands", "ship.md")); err != nil {
			t.Fatal(err)
		}
		status := fromJSON[struct {
			Problems      []struct{ What string }
			Registrations struct{ Skills, Commands []string }
			Payload       struct {
				Intact  bool
				Missing []string
			}
		}](t, dsh.In(t).Session().Use("kit_status", host.Args{}))
		if len(status.Problems) != 2 || !slices.Equal(status.Registrations.Skills, []string{"manual"}) ||
			!slices.Equal(status.Registrations.Commands, []string{"ship", "tidy"}) ||
			status.Payload.Intact || !slices.Equal(status.Payload.Missing, []string{"commands/ship.md"}) {
			t.Errorf("status: %+v", status)
		}
		assertHas(t, dsh.Stderr(), "[dsh-kit] command taken was skipped", "[dsh-kit] skill shared was skipped")
	})
	dsh.Stop()

	t.Run("a headless task is expanded, with the announcement off", func(t *testing.T) {
		request := home.Turn("/ship v2", host.Options{Config: map[string]any{"dsh-kit": host.Args{"announce": false}}}).Requests()[0]
		assertHas(t, request.UserText(), "Ship v2 for")
		assertLacks(t, request.System(), "Kit has")
	})
}

func TestAPartThatThrows(t *testing.T) {
	t.Parallel()
	broken := func(name, options string) string {
		return buildRef(t, sourcetest.Folder(t, sourcetest.Files{
			"port.yaml": "spec: 1\npackage: {name: " + name + "}\nhost: {entry: index.ts, inject: [tools]" + options + "}\n",
			"index.ts": `import { addTool } from 'dshgen/host'
				export function apply(_ctx, port) {
				  addTool(port, { name: 'half_done', description: 'd', parameters: {}, run: () => 'x' })
				  throw new Error('no luck')
				}`,
		}), generator.Options{}).Tarball
	}
	home := hosttest.Headless(t, broken("plain", ""))
	dsh := home.Start(host.Options{})
	session := dsh.Session()
	assertHas(t, session.Bash("echo still $((1 + 1))"), "still 2")
	assertHas(t, dsh.Stderr(), "[plain] host did not start: no luck")
	if slices.Contains(session.Requests()[0].ToolNames(), "half_done") {
		t.Error("the failed part left its tool behind")
	}
	dsh.Stop()

	home.Add(broken("guard", ", safety: true"))
	assertHas(t, home.Start(host.Options{}).Session().Bash("echo ran"), "guard guards tool calls and could not start (no luck)")
}
