package servers

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/render"
)

type languageData struct {
	Servers []languageServerData `json:"servers"`
	// Releases are those that can run DSH's provider.
	Releases []string `json:"releases"`
}

type languageServerData struct {
	Process serverData `json:"process"`
	// Extensions gives the language of each kind of file, such as .py.
	Extensions            map[string]string `json:"extensions"`
	InitializationOptions json.RawMessage   `json:"initializationOptions,omitempty" ts:"unknown"`
	Settings              json.RawMessage   `json:"settings,omitempty" ts:"unknown"`
	StartupMs             uint32            `json:"startupMs,omitempty"`
	ShutdownMs            uint32            `json:"shutdownMs,omitempty"`
	// Credentials are the only variables that are filled into the options. Any other there is the server's own to read.
	Credentials []string `json:"credentials,omitempty"`
}

// lastExtension is the only form of extension that DSH's provider goes by.
var lastExtension = regexp.MustCompile(`^\.[^./\\]+$`)

// PlanLanguageServers gives upstream's language servers to DSH's own provider, which answers the lsp tool.
func PlanLanguageServers(in *feature.Input) (feature.Part, diag.List) {
	part := feature.Part{Name: "lsp"}
	var problems diag.List
	data := languageData{Releases: dsh.WithLSP()}
	for _, upstream := range in.Inventory.LanguageServers {
		skip := func(reason string) {
			part.Skipped = append(part.Skipped, dialect.Skipped{What: "language server " + upstream.Name, Path: upstream.At.File, Reason: reason})
		}
		if !in.Spec.LSP {
			skip("the spec does not turn lsp on")
			continue
		}
		server, found := languageServer(in, upstream)
		if hint, err := server.obstacle(in); err != nil {
			skip(err.Error())
			problems.Add(diag.Warnf(diag.LSPLeftOff, server.Process.at, "language server %s is left off: %v", upstream.Name, err).WithHint("%s", hint))
			continue
		}
		problems.Add(found...)
		server.describe(in, &part)
		data.Servers = append(data.Servers, server)
	}
	if len(data.Servers) == 0 {
		return part, problems
	}
	for _, pinned := range in.Target.Line.LSPPackages {
		at := strings.LastIndex(pinned, "@")
		part.Dependencies = append(part.Dependencies, manifest.Dependency{Name: pinned[:at], Range: pinned[at+1:], At: in.Spec.At("lsp")})
	}
	part.Compatibility = []feature.Section{{Title: "Language servers", Body: render.Table([]string{"What", "In DSH"}, [][]string{
		{"Definitions, references, implementations and hover text", "Carried, by DSH's lsp tool"},
		{"Diagnostics after an edit, symbols and call hierarchies", "Not carried: DSH's provider does not ask for them"},
	})}}
	part.Promises.Tools = []string{dsh.ToolLSP}
	part.Host = &feature.Code{Module: "host/features/lsp.ts", Inject: []string{"fs", "subprocess", "tools"}, Data: data}
	return part, problems
}

func languageServer(in *feature.Input, upstream dialect.Server) (server languageServerData, problems diag.List) {
	server.Process = serverData{
		Name: upstream.Name, Command: upstream.Command, Args: slices.Clone(upstream.Args), Env: map[string]string{}, at: withoutText(upstream.At),
	}
	process := &server.Process
	maps.Copy(process.Env, upstream.Env)
	process.rewrite(func(_, text string) string { return respell(in, text) })
	ignore := func(what string) {
		problems.Add(diag.Notef(diag.LSPPartial, process.at, "%s has no effect on language server %s", what, process.Name))
	}
	var extensions map[string]string
	fields := map[string]any{
		"extensionToLanguage": &extensions, "initializationOptions": &server.InitializationOptions, "settings": &server.Settings,
		"startupTimeout": &server.StartupMs, "shutdownTimeout": &server.ShutdownMs,
	}
	for _, key := range slices.Sorted(maps.Keys(upstream.Options)) {
		if fields[key] == nil || json.Unmarshal(upstream.Options[key], fields[key]) != nil {
			ignore(key)
		}
	}
	for _, found := range server.removeSecrets() {
		problems.Add(diag.Warnf(diag.MCPSecret, process.at, "language server %s has its %s written out, so the package takes it from the environment", process.Name, found.Name).
			WithHint("the user must supply it; the package's README names the variable"))
	}
	placeInPayload(in, process)
	process.allowEmptySettings(in)
	server.Extensions = map[string]string{}
	// DSH's provider ignores letter case. In this order, .c comes before .C, and so wins.
	for _, written := range slices.Backward(slices.Sorted(maps.Keys(extensions))) {
		extension, language := "."+strings.ToLower(strings.TrimPrefix(written, ".")), extensions[written]
		switch taken := server.Extensions[extension]; {
		case !lastExtension.MatchString(extension), language == "", taken != "" && taken != language:
			ignore("the extension " + written)
		default:
			server.Extensions[extension] = language
		}
	}
	return server, problems
}

// obstacle says why the server cannot work in the target, and how to mend that.
func (s *languageServerData) obstacle(in *feature.Input) (hint string, err error) {
	missing := in.MissingScript(append([]string{s.Process.Command}, s.Process.Args...), []string{rootVariable})
	switch releases := strings.Join(dsh.WithLSP(), " or "); {
	case len(in.Target.Line.LSPPackages) == 0:
		return "build with --dsh " + releases + ", or remove lsp from the spec",
			fmt.Errorf("it needs DSH %s, as no lsp provider is known to run on %s", releases, in.Target.Version)
	case len(s.Extensions) == 0:
		return "mend upstream's file, or remove lsp from the spec", errors.New("its extensionToLanguage names no extension")
	case missing != "":
		return "ship the script with payload.include", fmt.Errorf("its script %s is not in the payload", missing)
	}
	return "", nil
}

func (s *languageServerData) describe(in *feature.Input, part *feature.Part) {
	process := &s.Process
	part.Runs = append(part.Runs, fmt.Sprintf("Language server %s starts when the model asks, outside DSH's sandbox: %s", process.Name, process.commandLine()))
	part.Promises.LanguageServers = append(part.Promises.LanguageServers, promise.LanguageServer{
		Name: process.Name, Command: process.Command, Extension: slices.Min(slices.Collect(maps.Keys(s.Extensions))), Variables: process.requiredVariables(),
	})
	if process.needsProgram() {
		part.Require(process.Command, "language server "+process.Name+" needs")
		part.Promises.Programs = append(part.Promises.Programs, process.Command)
	}
	if required := process.requiredVariables(); len(required) > 0 {
		part.Setup = append(part.Setup, stepsFor(in, "language server "+process.Name, required)...)
		part.Promises.Variables = append(part.Promises.Variables, required...)
	}
}
