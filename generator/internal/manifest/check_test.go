package manifest

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/dsh"
)

type object = map[string]any

// plugin is a sound package, as Write makes it, for a test to break.
type plugin struct {
	manifest object
	files    map[string]string
}

func sound(t *testing.T, release string) plugin {
	t.Helper()
	in := input(t, release)
	p := plugin{files: map[string]string{}}
	for _, name := range in.Files {
		p.files[name] = ""
	}
	p.files[ClientFile] = `window.__ModuleLoader__.load({id:"@acme/kit",factory(require){}})`
	written, _ := Write(in)
	p.files[PatchFile] = string(written[0].Data)
	must(t, json.Unmarshal(written[1].Data, &p.manifest))
	return p
}

func (p plugin) in(keys ...string) object {
	found := p.manifest
	for _, key := range keys {
		found = found[key].(object)
	}
	return found
}

func (p plugin) all(t *testing.T) map[string]string {
	text, err := json.MarshalIndent(p.manifest, "", "  ")
	must(t, err)
	files := map[string]string{PackageFile: string(text)}
	maps.Copy(files, p.files)
	return files
}

func (p plugin) folder(t *testing.T) string {
	dir := t.TempDir()
	for name, text := range p.all(t) {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	return dir
}

func (p plugin) tarball(t *testing.T) string {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	for name, text := range p.all(t) {
		must(t, archive.WriteHeader(&tar.Header{Name: "package/" + name, Size: int64(len(text))}))
		_, err := archive.Write([]byte(text))
		must(t, err)
	}
	must(t, archive.Close())
	must(t, zipped.Close())
	path := filepath.Join(t.TempDir(), "kit.tgz")
	must(t, os.WriteFile(path, packed.Bytes(), 0o644))
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCheckPassesWhatWriteMakes(t *testing.T) {
	for _, line := range dsh.Lines() {
		p := sound(t, line.Version)
		for _, path := range []string{p.folder(t), p.tarball(t)} {
			report, problems := Check(path, "")
			want := &Report{
				Name: "@acme/kit", Version: p.manifest["version"].(string), Tuple: "^" + line.Version,
				Verdict: &Verdict{DSH: line.Version, Gate: line.Gate, GateAdmits: true, NPMAdmits: true},
			}
			if diff := cmp.Diff(want, report); diff != "" || len(problems) > 0 {
				t.Errorf("%s: %s%v", line.Version, diff, problems)
			}
		}
	}
}

func TestCheckFinds(t *testing.T) {
	everywhere := func(wanted string) func(plugin) {
		return func(p plugin) {
			p.in("engines")["dsh"] = wanted
			p.manifest["peerDependencies"] = object{dsh.Package: wanted}
		}
	}
	for _, tc := range []struct {
		name, code string
		edit       func(plugin)
	}{
		{"host dependency", "manifest-host-dependency", func(p plugin) { p.manifest["dependencies"] = object{"@deepseek-ai/dsh-tools": "*"} }},
		{"optional host dependency", "manifest-host-dependency", func(p plugin) { p.manifest["optionalDependencies"] = object{dsh.CordisPackage: "4"} }},
		{"mixed peers", "manifest-tuple-mixed", func(p plugin) { p.in("peerDependencies")["@deepseek-ai/dsh-tools"] = "^0.1.0-rc.6" }},
		{"mixed engines", "manifest-tuple-mixed", func(p plugin) { p.in("engines")["dsh"] = "*" }},
		{"union", "manifest-tuple-form", everywhere("^0.1.0-rc.8 || ^0.1.5-rc.1")},
		{"no range", "manifest-tuple-form", everywhere("latest")},
		{"floor", "manifest-floor", func(p plugin) { p.in("dsh", "engines")["dsh"] = ">=0.1.0-rc.6" }},
		{"no tuple", "manifest-no-tuple", func(p plugin) { delete(p.manifest, "peerDependencies"); delete(p.manifest, "engines") }},
		{"required peer", "manifest-peer-required", func(p plugin) { delete(p.in("peerDependenciesMeta"), dsh.Package) }},
		{"no version", "manifest-identity", func(p plugin) { delete(p.manifest, "version") }},
		{"no patch file", "manifest-file-missing", func(p plugin) { delete(p.files, PatchFile) }},
		{"no client file", "manifest-file-missing", func(p plugin) { delete(p.files, ClientFile) }},
		{"icon outside", "manifest-file-missing", func(p plugin) { p.manifest["icon"] = "../001/icon.svg" }},
		{"no bundle", "manifest-no-bundle", func(p plugin) { delete(p.in("dsh"), "bundle") }},
		{"patch list", "manifest-patch-list", func(p plugin) { p.in("dsh", "bundle")["patch"] = []string{PatchFile} }},
		{"broken patch", "manifest-patch-syntax", func(p plugin) { p.files[PatchFile] = "- insert: [{id: a" }},
		{"deep patch", "manifest-patch-syntax", func(p plugin) { p.files[PatchFile] = strings.Repeat("[", 50_000) }},
		{"empty patch", "manifest-patch-syntax", func(p plugin) { p.files[PatchFile] = "" }},
		{"taken row", "manifest-row-taken", func(p plugin) {
			p.files[PatchFile] = "- id: tools\n  disabled: !!js process.env.X\n- insert: [{id: storage, name: '@acme/kit'}]"
		}},
		{"prepare", "manifest-lifecycle-script", func(p plugin) { p.manifest["scripts"] = object{"prepare": "tsc", "test": "x"} }},
		{"postinstall", "manifest-lifecycle-script", func(p plugin) { p.manifest["scripts"] = object{"postinstall": "x"} }},
		{"plain client", "manifest-client-wrapper", func(p plugin) { p.files[ClientFile] = "export function apply() {}" }},
		{"client id", "manifest-client-wrapper", func(p plugin) { p.files[ClientFile] = "__ModuleLoader__.load({\n id: 'kit' })" }},
		{"platform", "manifest-client", func(p plugin) { p.in("dsh", "client")["platform"] = "node" }},
		{"manifest not exported", "manifest-client", func(p plugin) { delete(p.in("exports"), "./package.json") }},
		{"subpath row", "manifest-client", func(p plugin) { p.files[PatchFile] = "- insert: [{id: kit, name: '@acme/kit/host'}]" }},
		{"not JSON", "manifest-syntax", func(p plugin) { p.files[PackageFile] = "{,}" }},
		{"wrong type", "manifest-syntax", func(p plugin) { p.manifest["files"] = "lib" }},

		{"main without its ending", "", func(p plugin) { p.manifest["main"] = "index" }},
		{"pattern exports", "", func(p plugin) {
			p.manifest["exports"] = object{".": object{"import": "./index.js"}, "./client": "./client.js", "./*": "./*"}
		}},
		{"computed client id", "", func(p plugin) { p.files[ClientFile] = "__ModuleLoader__.load({id, factory})" }},
	} {
		t.Run(tc.name, func(t *testing.T) {
			p := sound(t, "0.1.0-rc.8")
			tc.edit(p)
			var want []string
			if tc.code != "" {
				want = []string{tc.code}
			}
			for _, path := range []string{p.folder(t), p.tarball(t)} {
				if _, problems := Check(path, ""); !cmp.Equal(want, codes(problems)) {
					t.Errorf("want %v, got: %v", want, problems)
				}
			}
		})
	}
}

func TestCheckFolderAsNPMWouldPackIt(t *testing.T) {
	for _, tc := range []struct {
		files    []string
		ignores  map[string]string
		leftOver int
	}{
		{files: []string{"*.js", "icon.svg"}, leftOver: 1},
		{files: []string{"./*.js", "/icon.svg", "*.yml"}},
		{files: []string{"*", "!client.js"}, leftOver: 1},
		{files: []string{"*.yml", "client.js", "icon.svg"}}, // "main" is always packed.
		{ignores: map[string]string{".gitignore": "# built\n*.js\r\n"}, leftOver: 1},
		{ignores: map[string]string{".gitignore": "*.js", ".npmignore": "src/"}},
	} {
		p := sound(t, "0.1.0-rc.8")
		p.manifest["files"] = tc.files
		maps.Copy(p.files, tc.ignores)
		_, problems := Check(p.folder(t), "")
		if len(problems) != tc.leftOver || tc.leftOver > 0 && problems[0].Code != "manifest-file-unshipped" {
			t.Errorf("%v %v: %v", tc.files, tc.ignores, problems)
		}
	}
}

func TestCheckGivesBothVerdicts(t *testing.T) {
	for _, tc := range []struct {
		built, engines, host string
		gate, npm            bool
		code                 string
	}{
		{"0.1.5-rc.1", "", "0.1.7-rc.1", true, false, "manifest-other-release"},
		{"0.1.7-rc.1", "", "0.1.7-rc.2", true, true, ""},
		{"0.1.7-rc.1", "", "0.2.0-rc.2", false, false, "manifest-refused"},
		{"0.2.0", "", "0.2.0-rc.2", false, false, "manifest-refused"},
		{"0.2.2-rc.5", "", "0.1.0-rc.8", true, false, "manifest-other-release"},
		{"0.1.7-rc.1", "*", "0.2.1-alpha.3", false, false, "manifest-refused"},
		{"0.1.7-rc.1", "*", "0.2.1-alpha.4", true, false, "manifest-other-release"},
	} {
		p := sound(t, tc.built)
		var want []string
		if tc.code != "" {
			want = append(want, tc.code)
		}
		if tc.engines != "" {
			p.in("engines")["dsh"] = tc.engines
			want = append(want, "manifest-tuple-mixed")
		}
		report, problems := Check(p.tarball(t), tc.host)
		if got := report.Verdict; got.GateAdmits != tc.gate || got.NPMAdmits != tc.npm || !cmp.Equal(want, codes(problems)) {
			t.Errorf("%s on %s: %+v\n%v", tc.built, tc.host, got, problems)
		}
	}
}

func TestCheckPlacesItsFindings(t *testing.T) {
	p := sound(t, "0.1.0-rc.8")
	p.in("dsh", "engines")["dsh"] = ">=0.1.0"
	dir := p.folder(t)
	_, problems := Check(dir, "")
	if at := problems[0].Pos; at.File != filepath.Join(dir, PackageFile) || at.Text != `      "dsh": "\u003e=0.1.0"` || at.Column != 7 {
		t.Errorf("placed at %+v", at)
	}
}

func TestCheckRefusesWhatIsNoPlugin(t *testing.T) {
	cut := sound(t, "0.1.0-rc.8").tarball(t)
	must(t, os.Truncate(cut, 200))
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "absent.tgz"), "check.go", cut} {
		if report, problems := Check(path, ""); report != nil || !cmp.Equal(codes(problems), []string{"manifest-unreadable"}) {
			t.Errorf("%s: %v", path, problems)
		}
	}
}
