package manifest

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/spec"
)

func input(t *testing.T, release string) Input {
	t.Helper()
	target, problems := dsh.Resolve(release, diag.Pos{})
	if problems.Failed() {
		t.Fatal(problems)
	}
	return Input{
		Spec:        &spec.Spec{DSH: "0.1.0-rc.8", Package: spec.Package{Name: "@acme/kit", Version: "1.2.3"}},
		Target:      target,
		Description: `Says "<hi>"`,
		License:     "MIT",
		HostImports: []string{"@deepseek-ai/dsh-tools", "@deepseek-ai/schemastery", "react"},
		Client:      true,
		Icon:        "icon.svg",
		Files:       []string{"client.js", "icon.svg", "index.js", "locale/en.json", "payload/a", "payload/b/c"},
	}
}

func codes(problems diag.List) []string {
	var list []string
	for _, d := range problems {
		list = append(list, d.Code)
	}
	slices.Sort(list)
	return list
}

func TestWrite(t *testing.T) {
	in := input(t, "0.1.7-rc.1")
	in.Dependencies = []Dependency{{Name: "zod", Range: "^4.0.0"}}
	files, problems := Write(in)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	if diff := cmp.Diff("- insert:\n    - id: \"@acme/kit\"\n      name: \"@acme/kit\"\n", string(files[0].Data)); diff != "" {
		t.Error(diff)
	}
	var got, want any
	for text, into := range map[string]*any{string(files[1].Data): &got, `{
		"name": "@acme/kit", "version": "1.2.3-dsh-0.1.7-rc.1", "description": "Says \"<hi>\"", "license": "MIT",
		"keywords": ["deepseek-harness", "dsh", "dsh-plugin"], "icon": "./icon.svg", "type": "module", "main": "./index.js",
		"exports": {".": "./index.js", "./client": "./client.js", "./locale/*.json": "./locale/*.json", "./package.json": "./package.json"},
		"files": ["client.js", "cordis.patch.yml", "icon.svg", "index.js", "locale", "payload"],
		"engines": {"dsh": "^0.1.7-rc.1", "node": "^22.19.0 || >=24.0.0"},
		"dsh": {"bundle": {"patch": "./cordis.patch.yml"}, "client": {"platform": "web"}, "engines": {"dsh": ">=0.1.7-rc.1"}},
		"dependencies": {"zod": "^4.0.0"},
		"peerDependencies": {"@deepseek-ai/dsh": "^0.1.7-rc.1", "@deepseek-ai/dsh-tools": "^0.1.7-rc.1", "@deepseek-ai/schemastery": "^3.18.4"},
		"peerDependenciesMeta": {
			"@deepseek-ai/dsh": {"optional": true}, "@deepseek-ai/dsh-tools": {"optional": true}, "@deepseek-ai/schemastery": {"optional": true}
		},
		"publishConfig": {"tag": "dsh-0.1.7-rc.1"}
	}`: &want} {
		if err := json.Unmarshal([]byte(text), into); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestWriteRefuses(t *testing.T) {
	for _, tc := range []struct {
		name         string
		dependencies []Dependency
		want         []string
	}{
		{"storage", nil, []string{"manifest-row-taken"}},
		{"@deepseek-ai/dsh-kit", nil, []string{"manifest-host-name"}},
		{"kit", []Dependency{{Name: "@deepseek-ai/dsh-tools", Range: "*"}}, []string{"manifest-host-dependency"}},
		{"kit", []Dependency{{Name: "tools", Range: "npm:@deepseek-ai/cordis@4"}}, []string{"manifest-host-dependency"}},
		{"kit", []Dependency{{Name: "zod", Range: "3"}, {Name: "zod", Range: "4"}}, []string{"manifest-dependency-conflict"}},
		{"kit", []Dependency{{Name: "zod", Range: "4"}, {Name: "zod", Range: "4"}}, nil},
	} {
		in := input(t, "0.1.0-rc.8")
		in.Spec.Package.Name, in.Dependencies = tc.name, tc.dependencies
		_, problems := Write(in)
		if diff := cmp.Diff(tc.want, codes(problems)); diff != "" {
			t.Errorf("%s %v: %s", tc.name, tc.dependencies, diff)
		}
	}
}

func TestIdentity(t *testing.T) {
	for _, tc := range []struct{ version, release, tarball, tag string }{
		{"1.2.3", "0.1.0-rc.8", "acme-kit-1.2.3.tgz", "latest"},
		{"2.0.0-beta.1", "0.1.0-rc.8", "acme-kit-2.0.0-beta.1.tgz", "next"},
		{"1.2.3", "0.2.1", "acme-kit-1.2.3-dsh-0.2.1.tgz", "dsh-0.2.1"},
	} {
		in := input(t, tc.release)
		in.Spec.Package.Version = tc.version
		tarball, tag := TarballName(in.Spec.Package.Name, Version(in.Spec, in.Target)), DistTag(in.Spec, in.Target)
		if tarball != tc.tarball || tag != tc.tag {
			t.Errorf("%s for %s: got %s under %s", tc.version, tc.release, tarball, tag)
		}
	}
}
