//go:build unix

package hooks

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/sourcehost"
	"dshgen/generator/internal/testenv"
)

func TestACommandFindsItsScriptHoweverItIsQuoted(t *testing.T) {
	bash := testenv.Program(t, "bash")
	root := filepath.Join(t.TempDir(), "it's \"my\" $kit `x` *")
	in := &feature.Input{Inventory: &dialect.Inventory{Dialect: "cursor"}}
	for _, name := range []string{"hooks/go.sh", "hooks/my guard.sh"} {
		// Neither is executable, as after a copy through Windows.
		file := fileset.Text(name, "#!/bin/sh\nprintf ran\n")
		in.Payload = append(in.Payload, file)
		if err := os.MkdirAll(filepath.Join(root, "hooks"), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(root, name), file.Data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	prepare := func(command string) (string, error) {
		hook := &hookData{Command: command, form: sourcehost.Form{RelativePaths: true}}
		err := setCommand(in, hook)
		return hook.Command, err
	}
	for _, command := range []string{
		`${CLAUDE_PLUGIN_ROOT}/hooks/go.sh`,
		`'${CLAUDE_PLUGIN_ROOT}/hooks/my guard.sh'`,
		`$CLAUDE_PLUGIN_ROOT/hooks/"my guard.sh"`,
		`A=1 ${CLAUDE_PLUGIN_ROOT:-${HOME}}/hooks/my\ guard.sh`,
		`sh -c "${CLAUDE_PLUGIN_ROOT}/hooks/go.sh"`,
		`bash -c 'sh ${CLAUDE_PLUGIN_ROOT}/hooks/go.sh'`,
		`D=${CLAUDE_PLUGIN_ROOT}/hooks; sh $D/go.sh`,
		"# it's a guard\nsh <<'END'\nprintf '' ${CLAUDE_PLUGIN_DATA}\nEND\nsh ${CLAUDE_PLUGIN_ROOT}/hooks/go.sh",
		`./hooks/go.sh`, `'./hooks/go.sh'`, `true;sh "hooks/my guard.sh"`, `sh -c "sh ./hooks/go.sh"`, `sh <hooks/go.sh`,
	} {
		prepared, err := prepare(command)
		run := exec.CommandContext(t.Context(), bash, "-c", prepared)
		run.Env = []string{"CLAUDE_PLUGIN_ROOT=" + root, "PATH=" + os.Getenv("PATH")}
		if output, _ := run.CombinedOutput(); err != nil || string(output) != "ran" {
			t.Errorf("%s\nbecame %s (%v), and printed %s", command, prepared, err, output)
		}
	}
	for _, command := range []string{`./gone`, `sh -c 'sh "${CLAUDE_PLUGIN_ROOT}"/hooks/gone.sh'`} {
		if _, err := prepare(command); err == nil {
			t.Errorf("%s: the missing script is not reported", command)
		}
	}
}
