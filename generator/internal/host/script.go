package host

import (
	"embed"
	"fmt"
	"net/url"
	"path"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

//go:embed script/*.ts
var scripts embed.FS

// writeScript bundles one of our TypeScript programs into a module that Node runs.
func writeScript(entry, file string) error {
	embedded := api.Plugin{Name: "embedded", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: `\.ts$`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: path.Join("script", args.Path), Namespace: "embedded"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "embedded"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			source, err := scripts.ReadFile(args.Path)
			return api.OnLoadResult{Contents: new(string(source)), Loader: api.LoaderTS}, err
		})
	}}
	return writeModule(file, api.BuildOptions{EntryPoints: []string{entry}, Bundle: true, Plugins: []api.Plugin{embedded}})
}

// writeDriver writes a caller's plugin, given as JavaScript or TypeScript.
func writeDriver(source, file string) error {
	return writeModule(file, api.BuildOptions{Stdin: &api.StdinOptions{Contents: source, Loader: api.LoaderTS}})
}

func writeModule(file string, options api.BuildOptions) error {
	options.Format, options.Platform = api.FormatESModule, api.PlatformNode
	result := api.Build(options)
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return fmt.Errorf("%s does not compile: %s", filepath.Base(file), strings.Join(messages, ""))
	}
	return writeFile(file, result.OutputFiles[0].Contents)
}

func fileURL(file string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}).String()
}
