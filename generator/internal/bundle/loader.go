package bundle

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/limit"
	"dshgen/templates"
)

// Code comes from the embedded runtime or the spec's folder, which may be embedded too: neither is a disk path.
const (
	runtimeSpace = "gen"
	portSpace    = "port"
	entryName    = "entry.ts"
	dataName     = "data.json"
)

// side is the host half or the client half.
type side struct{ key, template string }

var (
	hostSide   = side{key: "host", template: "package/index.ts.tmpl"}
	clientSide = side{key: "client", template: "package/client.ts.tmpl"}
)

type loader struct {
	Request
	side       side
	entry      string
	workingDir string

	mutex    sync.Mutex
	problems diag.List
}

func newLoader(request Request, side side) *loader {
	return &loader{Request: request, side: side}
}

func (l *loader) plugin() api.Plugin {
	return api.Plugin{Name: "gen", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return l.resolve(args), nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: runtimeSpace}, l.loadRuntime)
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: portSpace}, l.loadPort)
	}}
}

func (l *loader) resolve(args api.OnResolveArgs) api.OnResolveResult {
	name := args.Path
	switch {
	case args.Kind == api.ResolveEntryPoint:
		return api.OnResolveResult{Namespace: runtimeSpace, Path: entryName}
	case name == "dshgen:data":
		return api.OnResolveResult{Namespace: runtimeSpace, Path: dataName}
	case name == "dshgen:entry":
		return l.portFile(l.authoredEntry())
	case name == "dshgen/"+l.side.key:
		return l.runtimeFile(l.side.key + "/index.ts")
	case strings.HasPrefix(name, "dshgen/"):
		return refuse(fmt.Sprintf("the %s half cannot import %q", l.side.key, name), "import dshgen/"+l.side.key)
	case args.Kind == api.ResolveCSSURLToken && (strings.Contains(name, ":") || strings.HasPrefix(name, "#")):
		return api.OnResolveResult{}
	case !strings.HasPrefix(name, ".") && args.Kind != api.ResolveCSSURLToken:
		return l.resolvePackage(args)
	case args.Namespace == runtimeSpace:
		return l.runtimeFile(path.Join(path.Dir(args.Importer), name))
	case args.Namespace == portSpace:
		return l.portFile(path.Join(path.Dir(args.Importer), name))
	default:
		return api.OnResolveResult{}
	}
}

func (l *loader) authoredEntry() string {
	if l.side == hostSide {
		return l.Spec.Host.Entry
	}
	return l.Spec.Client.Entry
}

// file keeps the real name in PluginData: esbuild names CSS classes after the path, and all plugins share one page.
func (l *loader) file(space, name string) api.OnResolveResult {
	result := api.OnResolveResult{Namespace: space, Path: name, PluginData: name}
	if strings.HasSuffix(name, ".module.css") {
		result.Path = path.Join(path.Dir(name), l.Spec.Name+"-"+path.Base(name))
	}
	return result
}

// runtimeFile marks code as free of side effects, so that a package holds only the modules it uses.
func (l *loader) runtimeFile(name string) api.OnResolveResult {
	result := l.file(runtimeSpace, name)
	if path.Ext(name) != ".css" {
		result.SideEffects = api.SideEffectsFalse
	}
	return result
}

// portFile finds an import in the spec's folder, trying the endings that TypeScript would.
func (l *loader) portFile(name string) api.OnResolveResult {
	if !fs.ValidPath(name) {
		return refuse(fmt.Sprintf("%s is outside the spec's folder", name), "move the file beside the spec")
	}
	stem := strings.TrimSuffix(name, ".js")
	for _, candidate := range []string{name, stem + ".ts", stem + ".tsx", name + ".js", name + ".jsx", name + "/index.ts", name + "/index.tsx"} {
		if info, err := fs.Stat(l.Spec.Folder.FS, candidate); err != nil || info.IsDir() {
			continue
		}
		return l.file(portSpace, candidate)
	}
	return refuse("there is no file "+l.Spec.Folder.Name(name), "create it, or correct the path")
}

func (l *loader) loadRuntime(args api.OnLoadArgs) (api.OnLoadResult, error) {
	var data []byte
	var err error
	switch args.Path {
	case entryName:
		data = []byte(l.entry)
	case dataName:
		data, err = json.Marshal(l.Data)
	default:
		name, _ := args.PluginData.(string)
		return l.loadEmbedded(name)
	}
	return api.OnLoadResult{Contents: new(string(data)), Loader: api.LoaderDefault}, err
}

func (l *loader) loadEmbedded(name string) (api.OnLoadResult, error) {
	data, err := fs.ReadFile(templates.FS, path.Join("runtime", name))
	if err != nil {
		return api.OnLoadResult{}, err
	}
	code, err := forTarget(string(data), l.Target.Version)
	return api.OnLoadResult{Contents: &code, Loader: api.LoaderDefault}, err
}

func (l *loader) loadPort(args api.OnLoadArgs) (api.OnLoadResult, error) {
	name, _ := args.PluginData.(string)
	at := l.Spec.ValueAt(l.side.key, "entry")
	var text string
	var err error
	if assetLoaders()[path.Ext(name)] == api.LoaderDataURL {
		var data []byte
		data, err = l.Spec.Folder.Bytes(name, limit.DocumentBytes, at)
		text = string(data)
	} else {
		text, err = l.Spec.Folder.Text(name, at)
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.problems.Add(diag.From(err)...)
	if l.side == clientSide {
		l.problems.Add(l.checkSlots(name, text)...)
	}
	// The folder lets esbuild find node_modules for the imports that resolvePackage leaves to it.
	return api.OnLoadResult{Contents: &text, Loader: api.LoaderDefault, ResolveDir: l.workingDir}, nil
}

// assetLoaders inline whatever is not code, as a half is a single file.
func assetLoaders() map[string]api.Loader {
	loaders := map[string]api.Loader{".md": api.LoaderText, ".txt": api.LoaderText, ".py": api.LoaderText}
	for _, ending := range []string{".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".woff", ".woff2"} {
		loaders[ending] = api.LoaderDataURL
	}
	return loaders
}
