//go:build unix

package pathdsh

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// installation is a folder with a stand-in for DSH's package, whose program counts its runs.
type installation struct {
	*testing.T
	dir string
}

const program = "lib/node_modules/dsh/lib/bin.js"

func install(t *testing.T) installation {
	i := installation{t, filepath.Join(t.TempDir(), "my tools")}
	t.Setenv("GEN_CACHE", t.TempDir())
	t.Setenv("HOME", i.dir)
	t.Setenv("PATH", filepath.Join(i.dir, "bin")+":"+filepath.Join(i.dir, "shims"))
	i.write(program, "#!/bin/sh\ncd '"+i.dir+"'\necho >>runs\nread -r version <lib/node_modules/dsh/package.json\necho $version\n")
	i.write("runs", "")
	i.upgrade("0.2.1-rc.2")
	return i
}

func (i installation) must(err error) {
	i.Helper()
	if err != nil {
		i.Fatal(err)
	}
}

// write gives each file the time that npm's archives have.
func (i installation) write(name, content string) {
	path, packed := filepath.Join(i.dir, name), time.Date(1985, 10, 26, 8, 15, 0, 0, time.UTC)
	i.must(os.MkdirAll(filepath.Dir(path), 0o755))
	i.must(os.WriteFile(path, []byte(content), 0o755))
	i.must(os.Chtimes(path, packed, packed))
}

func (i installation) link() {
	i.must(os.MkdirAll(filepath.Join(i.dir, "bin"), 0o755))
	i.must(os.Symlink("../"+program, filepath.Join(i.dir, "bin", "dsh")))
}

func (i installation) upgrade(version string) {
	i.write("lib/node_modules/dsh/package.json", version+"\n")
}

func (i installation) expect(version string, runs int) {
	i.Helper()
	got, err := Version(i.Context())
	i.must(err)
	log, err := os.ReadFile(filepath.Join(i.dir, "runs"))
	i.must(err)
	if got != version || len(log) != runs {
		i.Fatalf("got %q after %d runs, want %q after %d", got, len(log), version, runs)
	}
}

func TestDSHIsAskedOnceUntilItIsUpgraded(t *testing.T) {
	for name, launcher := range map[string]string{
		"link":             "",
		"absolute path":    `exec 'DIR/` + program + `' "$@"`,
		"package manager":  "basedir=${0%/*}\n" + `exec "$basedir/../` + program + `" "$@"`,
		"home variable":    `exec "$HOME/` + program + `" "$@"`,
		"tilde":            `exec ~/` + program + ` "$@"`,
		"two wrappers":     `exec "$HOME/inner" "$@"`,
		"wrapper with log": `echo run >>"$HOME/log"; exec "$HOME/inner" "$@"`,
	} {
		t.Run(name, func(t *testing.T) {
			i := install(t)
			i.write("inner", "#!/bin/sh\nexec \"$HOME/"+program+"\" \"$@\"\n")
			if launcher == "" {
				i.link()
			} else {
				i.write("bin/dsh", "#!/bin/sh\n"+strings.ReplaceAll(launcher, "DIR", i.dir)+"\n")
			}
			i.expect("0.2.1-rc.2", 1)
			i.expect("0.2.1-rc.2", 1)
			i.upgrade("0.2.1-rc.3")
			i.expect("0.2.1-rc.3", 2)
			i.expect("0.2.1-rc.3", 2)
		})
	}
}

func TestAVersionManagersShimIsAlwaysAsked(t *testing.T) {
	i := install(t)
	i.write("shims/dsh", "#!/bin/sh\ncd \"$HOME\"/lib && exec node_modules/dsh/lib/bin.js\n")
	i.expect("0.2.1-rc.2", 1)
	i.upgrade("0.2.1-rc.3")
	i.expect("0.2.1-rc.3", 2)
}

func TestAnOldOrDamagedAnswerIsNotUsed(t *testing.T) {
	i := install(t)
	i.link()
	i.expect("0.2.1-rc.2", 1)
	files, err := filepath.Glob(filepath.Join(os.Getenv("GEN_CACHE"), "path-dsh", "*"))
	i.must(err)
	last, _ := readAnswer(files[0])
	last.Asked = last.Asked.Add(-maxAge)
	i.must(writeAnswer(files[0], last))
	i.expect("0.2.1-rc.2", 2)
	i.must(os.WriteFile(files[0], []byte(`{"version": "0.`), 0o644))
	i.expect("0.2.1-rc.2", 3)
}

func TestWithoutDSHThereIsNoVersion(t *testing.T) {
	install(t).expect("", 0)
}
