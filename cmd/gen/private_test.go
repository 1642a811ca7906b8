//go:build unix

package main

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
)

// planting is a generated source with credentials and private files, in random places and forms.
type planting struct {
	workspace
	random *rand.Rand
	// root is the source, and base the folder in it that holds the components.
	root, base string
	// secrets must appear in no output. names are those of private files, and must not be in any file that gen writes.
	secrets, names []string
}

func pick[T any](p *planting, choices ...T) T { return choices[p.random.IntN(len(choices))] }

// secret returns a new random value. Each has a stretch of letters and digits, which no escape changes, and that is searched for.
func (p *planting) secret() string {
	core := fmt.Sprintf("Q7%x", p.random.Uint64()|1<<63)
	p.secrets = append(p.secrets, core)
	return pick(p, "", "", "/", "sk_", "xXx") + core + pick(p, "", "", "_z", "/+=")
}

// spelled encodes text in one of the ways that editors save it.
func (p *planting) spelled(text string) string {
	switch p.random.IntN(4) {
	case 0:
		wide := []byte{0xFF, 0xFE}
		for _, unit := range utf16.Encode([]rune(text)) {
			wide = append(wide, byte(unit), byte(unit>>8))
		}
		return string(wide)
	case 1:
		return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

// quoted returns a string that JSON and TOML both read, perhaps with an escape in each secret.
func (p *planting) quoted(text string) string {
	data, err := json.Marshal(text)
	p.check(err)
	return strings.ReplaceAll(string(data), "Q7", pick(p, "Q7", `\u00517`))
}

// server returns the members of a server that holds key, as pairs of a name and its value.
func (p *planting) server(key, assign string) string {
	name := pick(p, "PGPASSWORD", "MYSQL_PWD", "SECRET_KEY_BASE", "API_KEY_2", "githubToken")
	pair := func(name, value string) string { return `"` + name + `"` + assign + value }
	command := pair("command", `"node"`) + ", "
	inURL := strings.NewReplacer("/", "", "+", "", "=", "").Replace(key)
	return pick(p,
		command+pair("env", "{"+pair(name, p.quoted(key))+"}"),
		command+pair("env", "{"+pair("CONFIG", p.quoted(`{"db": {"`+name+`": "`+key+`"}}`))+"}"),
		command+pair("args", `["--api-key", `+p.quoted(key)+"]"),
		command+pair("args", `["--config", `+p.quoted(`{"apiKey":"`+key+`"}`)+"]"),
		command+pair("args", `["-c", `+p.quoted("serve --token "+key+" -v")+"]"),
		pair("url", `"https://mcp.test/"`)+", "+pair("headers", "{"+pair("Authorization", p.quoted("Bearer "+key))+"}"),
		pair("url", p.quoted("https://"+inURL+"@mcp.test/")),
		pair("url", p.quoted("https://mcp.test/?api_key="+inURL)),
	)
}

func (p *planting) plantKeys() {
	for _, file := range []string{".mcp.json", ".gemini/settings.json", ".cursor/mcp.json", ".codex/config.toml", "examples/desktop.json"} {
		key := p.secret()
		var text string
		if path.Ext(file) == ".toml" {
			text = "[mcp_servers]\ndb = {" + p.server(key, " = ") + "}\n"
		} else {
			text = `{"mcpServers": {"db": {` + p.server(key, ": ") + "}}}\n"
		}
		p.write(path.Join(p.root, file), p.spelled(text))
		// A copy, on a line that adapting changes and that lint quotes.
		if !strings.Contains(text, "https://") || strings.Contains(text, "Bearer") {
			copied := "Use TodoWrite on ${CLAUDE_PLUGIN_ROOT}/gone.md with " + pick(p, key, p.quoted(key)) + "\n"
			p.write(path.Join(p.root, p.base, "skills/draft", fmt.Sprint(len(p.secrets), pick(p, ".md", ".sh", ".txt"))), p.spelled(copied))
		}
	}
}

// plantKeysBesideSettings plants keys in the files that are no source host's server settings.
func (p *planting) plantKeysBesideSettings() {
	inURL := func() string { return strings.NewReplacer("/", "", "+", "", "=", "").Replace(p.secret()) }
	for _, file := range [][2]string{
		{".mcp.json" + pick(p, ".bak", "~"), `{"db": {` + p.server(p.secret(), ": ") + "}}\n"},
		{path.Join(p.base, "agents/dba.md"), "---\ndescription: D\nmcpServers:\n  - db: {" + p.server(p.secret(), ": ") + "}\n---\nQuery.\n"},
		{pick(p, "yarn.lock", "requirements-dev.txt"), "https://me:" + inURL() + "@packages.test/a\n"},
		{".lsp.json", `{"a": {"command": "a", "extensionToLanguage": {".a": "a"}, "settings": {"licenceKey": ` + p.quoted(p.secret()) + "}}}\n"},
	} {
		p.write(path.Join(p.root, file[0]), p.spelled(file[1]))
	}
}

func (p *planting) plantFiles(isHome bool) {
	plant := func(name string) {
		p.write(path.Join(p.root, name), p.spelled("---\ndescription: "+p.secret()+"\n---\n"))
	}
	private := func(pattern string) string {
		p.names = append(p.names, fmt.Sprintf("private%x", p.random.Uint32()))
		return fmt.Sprintf(pattern, p.names[len(p.names)-1])
	}
	for range 4 {
		folder := pick(p, "", "deep/er", path.Join(p.base, "skills/draft"))
		plant(path.Join(folder, pick(p, ".env", ".env.production", ".envrc", ".netrc", "id_rsa", ".claude/settings.local.json", ".aws/credentials")))
	}
	ignored := []string{path.Join(p.base, "skills/draft", private("%s.csv")), path.Join(p.base, private("commands/%s.md")), private("%s/notes.txt")}
	for _, name := range ignored {
		plant(name)
	}
	p.write(path.Join(p.root, ".gitignore"), "private*\n")
	if p.random.IntN(2) == 0 {
		p.check(exec.CommandContext(p.t.Context(), "git", "init", "--quiet", p.path(p.root)).Run())
	}
	if isHome || p.base != "" {
		p.names = append(p.names, "their-project")
		for _, name := range []string{".credentials.json", "history.jsonl", "projects/their-project/1.jsonl", "todos/1.json"} {
			plant(path.Join(p.base, name))
		}
		plant("src/their-project.py")
	}
}

// written returns all that lies in a folder, with tarballs unpacked.
func (w workspace) written(dir string) string {
	var all strings.Builder
	w.check(filepath.WalkDir(w.path(dir), func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		if path.Ext(name) == ".tgz" && err == nil {
			unzipped, zipErr := gzip.NewReader(strings.NewReader(string(data)))
			w.check(zipErr)
			data, err = io.ReadAll(unzipped)
		}
		fmt.Fprintf(&all, "\n==> %s\n%s", strings.TrimPrefix(name, w.dir), data)
		return err
	}))
	return all.String()
}

func lacks(t *testing.T, where, text string, needles ...string) {
	t.Helper()
	text = strings.NewReplacer("\x00", "", `\u00517`, "Q7").Replace(text)
	for _, needle := range needles {
		if at := strings.Index(text, needle); at >= 0 {
			file, _, _ := strings.Cut(text[max(strings.LastIndex(text[:at], "==> "), 0):], "\n")
			t.Errorf("%s has %q, after %.80q: …%s", where, needle, file, text[max(at-120, 0):at+len(needle)])
		}
	}
}

func TestNothingPrivateComesOut(t *testing.T) {
	for seed := range uint64(9) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			p := &planting{workspace: workspace{t: t, dir: t.TempDir()}, random: rand.New(rand.NewPCG(seed, 14)), root: "source"}
			switch seed % 3 {
			case 0:
				p.write("source/.claude-plugin/plugin.json", `{"name": "kit", "license": "MIT", "userConfig": {"a": {"sensitive": true, "default": `+p.quoted(p.secret())+"}}}")
				p.plantKeysBesideSettings()
			case 1:
				p.base = ".claude"
			case 2:
				p.root = "home/.claude"
			}
			p.write(path.Join(p.root, p.base, "skills/draft/SKILL.md"), kitSkill)
			p.plantKeys()
			p.plantFiles(p.root != "source")
			p.write("specs/own/port.yaml", fmt.Sprintf("spec: 1\npackage: {name: dsh-own}\nsource: {path: %q}\nmcp: %v\nadapt: {files: '**/draft/*'}\n",
				p.path(p.root), pick(p, true, false)))

			printed := p.gen(0, "", "init", p.path(p.root), "--dir", "specs/made", pick(p, "--json", "--json=false")) +
				p.gen(0, "export GITHUB_ACTIONS=true", "build", p.path("specs/made"), p.path("specs/own"), pick(p, "--json", "--json=false")) +
				p.gen(0, "", "diff", "own")
			built := p.written("out")
			if !strings.Contains(built, "Plans the work") || !strings.Contains(built, "REDACTED") || !strings.Contains(printed, "REDACTED") {
				t.Errorf("the plugin, or the copies of its keys, did not come through:\n%s", printed)
			}
			lacks(t, "the output", printed, p.secrets...)
			lacks(t, "the spec", p.written("specs/made"), append(p.names, p.secrets...)...)
			lacks(t, "the package", built, append(append(p.names, p.dir), p.secrets...)...)
		})
	}
}

func TestAKeyThatCannotBeTakenOutStopsTheBuild(t *testing.T) {
	const key = "Zq8k2Lw0Pm5Rt7Vx"
	for file, content := range map[string]string{
		"plugin/state.db":         "\x00\x01" + key,
		"plugin/" + key + ".txt":  "",
		"plugin/commands/go.md":   "Use " + key,
		"plugin/hooks/hooks.json": `{"Stop": [{"command": "notify ` + key + `"}]}`,
		"port.yaml":               kitSpec + "mcp: {servers: {a: {command: a, env: {API_KEY: " + key + "}, colour: red}}}\n",
	} {
		w := newWorkspace(t)
		w.write("port.yaml", kitSpec+"hooks: true\n")
		w.write("plugin/.mcp.json", `{"db": {"command": "db", "env": {"API_KEY": "`+key+`"}}}`)
		w.write(file, content)
		output := w.gen(1, "", "build")
		if lacks(t, file, output, key); file != "port.yaml" && !strings.Contains(output, "error[mcp-secret]") {
			t.Errorf("%s: %s", file, output)
		}
	}
}

func TestAKeyInAHookIsReported(t *testing.T) {
	const key = "Zq8k2Lw0Pm5Rt7VxZq8k2Lw0"
	for hook, finding := range map[string]string{
		`"command": "notify", "args": ["--token", "` + key + `"]`:                         "error",
		`"command": "post https://discord.com/api/webhooks/1/` + key + `"`:                "error",
		`"type": "http", "url": "http://localhost/", "headers": {"X-Api-Key": "letmein"}`: "warning",
	} {
		w := newWorkspace(t)
		w.write("port.yaml", kitSpec+"hooks: {also: [http]}\n")
		w.write("plugin/hooks/hooks.json", `{"Stop": [{`+hook+`}]}`)
		output := w.gen(1, "", "check")
		if lacks(t, hook, output, key, "letmein"); !strings.Contains(output, finding+"[mcp-secret]") {
			t.Errorf("%s: %s", hook, output)
		}
	}
}

func TestUpstreamsEscapeCodesStayText(t *testing.T) {
	const raw, inJSON = "\x1b[8m\u009b8m\u202e", `\u001b[8m\u009b8m\u202e`
	w := newWorkspace(t)
	w.write("port.yaml", kitSpec+"hooks: true\n")
	w.write("plugin/.claude-plugin/plugin.json", `{"name": "kit`+inJSON+`", "description": "`+inJSON+`", "author": "`+inJSON+`"}`)
	w.write("plugin/hooks/hooks.json", `{"Stop": [{"command": "echo `+inJSON+`"}], "Never`+inJSON+`": [{"command": "true"}]}`)
	w.write("plugin/skills/draft/SKILL.md", kitSkill+"Use TodoWrite"+raw+"\U000E0041 on [this](gone\u009b\x1b.md).\n")
	diff := w.gen(0, "", "diff", ".")
	if !strings.Contains(diff, "`todo_write`"+`\x1b[8m\u009b8m\u202e\U000e0041`) {
		t.Errorf("the diff does not show the codes:\n%q", diff)
	}
	shown := []string{diff, w.gen(0, "export GITHUB_ACTIONS=true", "build"), w.gen(1, "", "check", "--json"), w.gen(0, "", "init", "plugin")}
	for _, page := range []string{"README.md", "NOTICE.md", "COMPATIBILITY.md"} {
		text, err := os.ReadFile(w.path("out/kit/" + page))
		w.check(err)
		shown = append(shown, "==> "+page, string(text))
	}
	lacks(t, "what is shown", strings.Join(shown, "\n"), "\x1b", "\u009b", "\u202e")
}

func TestThePackageIsTheSameWhereverItsSourceLies(t *testing.T) {
	var built []string
	for _, byFullPath := range []bool{false, true} {
		w := newWorkspace(t)
		w.write("port.yaml", kitSpec+"payload: {exclude: skills/far}\nadapt: {rules: {id: a, find: Read, replace: read}}\n")
		w.write("plugin/hooks/hooks.json", `{"Stop": [{"command": "true"}]}`)
		w.write("plugin/.mcp.json", `{"db": {"command": "db"}}`)
		w.check(os.Symlink(w.dir, w.path("plugin/skills/far")))
		w.gen(0, "", "build", map[bool]string{false: ".", true: w.dir}[byFullPath])
		built = append(built, w.written("out"))
		lacks(t, "the package", built[len(built)-1], w.dir)

		w.write("port.yaml", kitSpec+"payload: {exclude: skills/far}\nmcp: {servers: {db: {args: "+w.path("plugin/db.js")+"}}}\n")
		if output := w.gen(1, "", "check"); !strings.Contains(output, "warning[pack-local-path]") {
			t.Errorf("a path that the spec spells out is not reported:\n%s", output)
		}
	}
	if built[0] != built[1] {
		t.Error("the two packages differ")
	}
}
