package host

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"net/url"
	"path"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

//go:embed script/*.ts
var scripts embed.FS

// writeObserver writes the observer as a package, which is the only kind of row that can have a client half.
func writeObserver(dir string) error {
	manifest := Args{
		"name": ObserverRow, "version": "1.0.0", "type": "module", "dsh": Args{"client": Args{"platform": "web"}},
		"exports": Args{".": "./index.js", "./client": "./client.js", "./package.json": "./package.json"},
	}
	client := api.BuildOptions{
		Format: api.FormatCommonJS, Platform: api.PlatformNeutral,
		Banner: map[string]string{"js": fmt.Sprintf("window.__ModuleLoader__.load({ id: %q, factory() { const module = {};", ObserverRow)},
		Footer: map[string]string{"js": "return module.exports } })"},
	}
	return errors.Join(
		writeFile(filepath.Join(dir, "package.json"), mustJSON(manifest)),
		writeScript("observer.ts", filepath.Join(dir, "index.js"), api.BuildOptions{}),
		writeScript("page-observer.ts", filepath.Join(dir, "client.js"), client),
	)
}

// writeScript bundles one of our TypeScript programs; by default, into a module for Node.
func writeScript(entry, file string, options api.BuildOptions) error {
	embedded := api.Plugin{Name: "embedded", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: `\.ts$`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: path.Join("script", args.Path), Namespace: "embedded"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "embedded"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			source, err := scripts.ReadFile(args.Path)
			return api.OnLoadResult{Contents: new(string(source)), Loader: api.LoaderTS}, err
		})
	}}
	options.EntryPoints, options.Bundle, options.Plugins = []string{entry}, true, []api.Plugin{embedded}
	return writeModule(file, options)
}

// writeDriver writes a caller's plugin, given as JavaScript or TypeScript.
func writeDriver(source, file string) error {
	return writeModule(file, api.BuildOptions{Stdin: &api.StdinOptions{Contents: source, Loader: api.LoaderTS}})
}

func writeModule(file string, options api.BuildOptions) error {
	options.Format, options.Platform = cmp.Or(options.Format, api.FormatESModule), cmp.Or(options.Platform, api.PlatformNode)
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
