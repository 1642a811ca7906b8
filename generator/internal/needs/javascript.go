package needs

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

var (
	unresolved   = regexp.MustCompile(`^Could not resolve "(.+)"$`)
	packageName  = regexp.MustCompile(`^(?:@[\w.-]+/)?\w[\w.-]*(?:/|$)`)
	nodeVariable = regexp.MustCompile(`process\.env(?:\.|\[['"])([A-Z]\w*)`)
	nodeProgram  = regexp.MustCompile(`(?:spawn|spawnSync|execFile|execFileSync|execSync)\(\s*['"` + "`" + `]([\w.+-]+)[ '"` + "`]")
)

func (r *reader) readJavaScript(s script, language language) {
	r.found.Secrets = append(r.found.Secrets, s.uses(nodeVariable)...)
	r.found.Programs = append(r.found.Programs, s.uses(nodeProgram)...)
	for _, imported := range importsOf(s.text, language) {
		if strings.HasPrefix(imported, ".") {
			r.readImported(path.Join(path.Dir(s.path), imported))
		} else if name := strings.TrimSuffix(packageName.FindString(imported), "/"); name != "" && name != "bun" {
			r.found.NodePackages = append(r.found.NodePackages, s.use(name, quotedAt(s.text, imported)))
		}
	}
}

// importsOf lists what a script cannot run without. Given no folder to look in, esbuild fails on every import but
// Node's own modules and those whose failure the script catches.
func importsOf(text string, language language) (imports []string) {
	loader := api.LoaderJS
	if language == typeScript {
		loader = api.LoaderTS
	}
	result := api.Build(api.BuildOptions{
		Stdin: &api.StdinOptions{Contents: text, Loader: loader}, TsconfigRaw: "{}",
		Bundle: true, Platform: api.PlatformNode, Format: api.FormatESModule, LogLevel: api.LogLevelSilent,
	})
	for _, message := range result.Errors {
		if found := unresolved.FindStringSubmatch(message.Text); found != nil {
			imports = append(imports, found[1])
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(imports)))
}

func quotedAt(text, name string) int {
	return max(strings.Index(text, `'`+name+`'`), strings.Index(text, `"`+name+`"`), 0)
}

func (r *reader) readImported(name string) {
	for _, candidate := range []string{name, name + ".js", name + ".ts", strings.TrimSuffix(name, ".js") + ".ts", name + "/index.js", name + "/index.ts"} {
		if _, ships := r.Files.Find(candidate); ships {
			r.readScript(candidate)
			return
		}
	}
}
