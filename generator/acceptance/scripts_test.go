//go:build unix

package acceptance

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/testenv"
)

type scriptResult struct {
	ExitCode            *int
	Stdout, Stderr      string
	Truncated, TimedOut bool
}

// installedKit is testdata/scripts in a running DSH, whose installers see only the wheels folder.
type installedKit struct {
	home         *hosttest.Home
	dsh          *hosttest.DSH
	root, wheels string
}

func TestPayloadScripts(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "python3")
	kit := installedKit{home: hosttest.Headless(t, buildRef(t, "testdata/scripts", generator.Options{}).Tarball), wheels: t.TempDir()}
	kit.root = kit.home.PackageDir("dsh-kit")
	kit.dsh = kit.home.Start(host.Options{
		Config:  map[string]any{"dsh-kit": host.Args{"maxScriptOutputBytes": 4096}},
		Env:     onlyWheelsIn(kit.wheels),
		Drivers: []string{otherWriteTools},
	})
	t.Run("script tool", kit.testScriptTool)
	t.Run("write guard", kit.testGuard)
	t.Run("in another folder", kit.testAfterAMove)
	t.Run("environment with pip", kit.testPip)
	t.Run("environment with uv", kit.testUV)
	kit.dsh.AssertClean()
}

func (k installedKit) testScriptTool(t *testing.T) {
	session := k.dsh.In(t).Session()
	run := func(args host.Args) scriptResult { return fromJSON[scriptResult](t, session.Use("kit_script", args)) }

	echoed := run(host.Args{"script": "scripts/echo.py", "args": []string{"a b", "$(id); x"}})
	if want := fmt.Sprintf("the payload %s ['a b', '$(id); x']\n", k.home.Work); echoed.Stdout != want || *echoed.ExitCode != 3 {
		t.Errorf("echo.py gave %+v", echoed)
	}
	if flood := run(host.Args{"script": "scripts/flood.sh"}); !flood.Truncated || len(flood.Stdout) > 4096 {
		t.Errorf("kept %d bytes, truncated: %v", len(flood.Stdout), flood.Truncated)
	}

	if lingered := run(host.Args{"script": "scripts/linger.sh", "timeoutMs": 3000}); !lingered.TimedOut || lingered.ExitCode != nil {
		t.Errorf("linger.sh gave %+v", lingered)
	}
	state, _ := exec.CommandContext(t.Context(), "ps", "-o", "stat=", "-p", strings.TrimSpace(k.home.Read("child.pid"))).Output()
	if alive := strings.TrimSpace(string(state)); alive != "" && alive[0] != 'Z' {
		t.Errorf("the script's child outlived the timeout, in state %s", alive)
	}

	run(host.Args{"script": "scripts/write.sh", "args": []string{"inside.txt"}})
	assertHas(t, k.home.Read("inside.txt"), "written")
	outside := filepath.Join(k.home.Dir, "outside.txt")
	refused := run(host.Args{"script": "scripts/write.sh", "args": []string{outside}})
	if _, err := os.Stat(outside); err == nil || *refused.ExitCode == 0 {
		t.Errorf("a script wrote outside the sandbox: %+v", refused)
	}

	own := k.home.Write("own.py", "print('escaped')")
	symlink(t, own, filepath.Join(k.root, "payload", "scripts", "link.py"))
	for _, script := range []string{own, "../index.js", "scripts/link.py"} {
		assertHas(t, session.Use("kit_script", host.Args{"script": script}), "outside the plugin's files")
	}
	assertHas(t, session.Use("kit_script", host.Args{"script": "echo.py"}), "did you mean scripts/echo.py?")
	assertHas(t, session.Use("kit_script", host.Args{"script": "scripts/echo.py", "cwd": ".."}), "outside both")
}

func (k installedKit) testGuard(t *testing.T) {
	session := k.dsh.In(t).Session()
	// With the sandbox out of the way, only the guard stands between the tools and the plugin.
	session.Command("/permission danger-full-access")
	symlink(t, filepath.Join(k.root, "payload"), filepath.Join(k.home.Work, "door"))
	index := filepath.Join(k.root, "index.js")
	for _, call := range []struct {
		tool string
		args host.Args
	}{
		{"write", host.Args{"file_path": index, "content": "x"}},
		{"write", host.Args{"file_path": "door/SCRIPTS/new/a.py", "content": "x"}},
		{"write", host.Args{"file_path": "door/../index.js", "content": "x"}},
		{"kit_script", host.Args{"script": "scripts/echo.py", "args": []string{"--out", "door/../index.js"}}},
		{"edit", host.Args{"file_path": "door/scripts/word.py", "old_string": "print", "new_string": "x"}},
		{"str_replace_editor", host.Args{"command": "create", "path": filepath.Join(k.root, "payload/scripts/b.py"), "file_text": "x"}},
		{"apply_patch", host.Args{"input": "*** Begin Patch\n*** Update File: notes.txt\n*** Move to: door/scripts/d.py\n*** End Patch"}},
		{"kit_script", host.Args{"script": "scripts/echo.py", "cwd": "door", "args": []string{"--out", "scripts/c"}}},
	} {
		assertHas(t, session.Use(call.tool, call.args), "part of the kit plugin, which is read-only")
	}
	k.home.Write("plain.txt", "")
	assertHas(t, session.Use("write", host.Args{"file_path": "plain.txt/below", "content": "x"}), "could not tell what this call writes")
	assertLacks(t, session.Use("str_replace_editor", host.Args{"command": "view", "path": index}), "read-only", "could not tell")

	session.Use("write", host.Args{"file_path": "notes.txt", "content": "mine"})
	session.Use("write", host.Args{"file_path": "door/unprotected.txt", "content": "allowed"})
	assertHas(t, k.home.Read("notes.txt")+k.home.Read("door/unprotected.txt"), "mineallowed")
}

func (k installedKit) testAfterAMove(t *testing.T) {
	session := k.dsh.In(t).Session()
	sub := filepath.Dir(k.home.Write("sub/empty.txt", ""))
	changeDirectory(t, session, "sub")
	echoed := fromJSON[scriptResult](t, session.Use("kit_script", host.Args{"script": "scripts/echo.py"}))
	assertHas(t, echoed.Stdout, sub+" []")
	session.Use("kit_script", host.Args{"script": "scripts/write.sh", "cwd": "..", "args": []string{"above.txt"}})
	assertHas(t, k.home.Read("above.txt"), "written")

	session.Command("/permission danger-full-access")
	// The move and the write are one step, so the guard must not judge the write before the move is made.
	results := session.Prompt("go", host.Reply{Calls: []host.Call{
		host.NewCall("working_directory", host.Args{"cd": filepath.Join(k.root, "payload")}),
		host.NewCall("write", host.Args{"file_path": "scripts/e.py", "content": "x"}),
		host.NewCall("kit_script", host.Args{"script": "scripts/echo.py", "args": []string{"--out", "scripts/f"}}),
	}}).Last().Results()
	for _, result := range results[len(results)-2:] {
		assertHas(t, result.Text, "part of the kit plugin, which is read-only")
	}
}

// setPath gives DSH the test's PATH, less every folder that holds uv, plus the given ones.
func (k installedKit) setPath(t *testing.T, more ...string) {
	t.Helper()
	folders := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(folder string) bool {
		_, err := os.Stat(filepath.Join(folder, "uv"))
		return err == nil
	})
	var set string
	k.dsh.In(t).Eval(fmt.Sprintf("return process.env.PATH = %q", strings.Join(append(folders, more...), ":")), &set)
}

func (k installedKit) wordThroughWrapper(session *hosttest.Session, prefix string) string {
	return session.Bash(fmt.Sprintf(`cd / && %s "%s/bin/kit-python" "$DSH_KIT_ROOT/scripts/word.py"`, prefix, k.root))
}

func (k installedKit) testPip(t *testing.T) {
	k.setPath(t)
	session := k.dsh.In(t).Session()
	assertHas(t, session.Use("kit_status", host.Args{}),
		`"mode":"system"`, `"missing":["kit-words==1.2"]`, `"missing":["no-such-program"]`, `"guard":{"enabled":true`)
	assertHas(t, k.wordThroughWrapper(session, ""), "No module named 'kit_words'")

	writeWheel(t, k.wheels, "kit_words", "1.2", "WORD = 'from pip'")
	assertHas(t, session.Use("kit_env_setup", host.Args{}), `"mode":"pip"`)
	assertHas(t, k.wordThroughWrapper(session, ""), "from pip")
	assertHas(t, k.wordThroughWrapper(session, "DSH_KIT_PYTHON="), "from pip")
	assertHas(t, session.Use("kit_script", host.Args{"script": "scripts/word.py"}), "from pip")
	assertHas(t, session.Use("kit_env_setup", host.Args{}), `"mode":"kept"`)
	assertHas(t, session.Use("kit_status", host.Args{}), `"mode":"venv"`, `"ready":true`)
}

func (k installedKit) testUV(t *testing.T) {
	k.setPath(t, filepath.Dir(testenv.Program(t, "uv")))
	session := k.dsh.In(t).Session()
	wheel := writeWheel(t, k.wheels, "kit_words", "1.2", "WORD = 'from uv'")
	assertHas(t, session.Use("kit_env_setup", host.Args{"force": true}), `"mode":"uv"`)
	assertHas(t, k.wordThroughWrapper(session, ""), "from uv")

	if err := os.WriteFile(wheel, []byte("damaged"), 0o644); err != nil {
		t.Fatal(err)
	}
	assertHas(t, session.Use("kit_env_setup", host.Args{"force": true}), "failed")
	assertHas(t, k.wordThroughWrapper(session, ""), "from uv")
	if left, _ := filepath.Glob(filepath.Join(k.home.Dir, "plugin-data/kit/venv/*")); len(left) != 2 {
		t.Errorf("want one environment and its pointer, got %v", left)
	}
}
