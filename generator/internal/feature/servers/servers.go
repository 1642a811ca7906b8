// Package servers decides which MCP servers a package mounts, and how.
package servers

import (
	"fmt"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/spec"
)

// sdkRange is the official MCP SDK, from the release that the tests run.
const sdkRange = "^1.32.3"

// Module is the runtime's module for MCP servers.
const Module = "host/features/mcp.ts"

// The modules that import the SDK. Only a package that has one of them depends on it.
const (
	boundModule        = "host/mcp/bound.ts"
	instructionsModule = "host/mcp/instructions.ts"
	remoteModule       = "host/mcp/remote.ts"
)

// Extras lists the modules that may be bundled with Module.
func Extras() []string { return []string{boundModule, instructionsModule, remoteModule} }

// Plan mounts MCP servers: through DSH's own client wherever that can do the job, and else through the official SDK.
func Plan(in *feature.Input) (feature.Part, diag.List) {
	part := feature.Part{Name: "mcp"}
	servers, problems := chooseServers(in, &part)
	if len(servers) == 0 {
		return part, problems
	}
	command := in.Spec.Name + "-mcp"
	for _, server := range servers {
		server.describe(in, &part, command)
		part.Promises.Servers = append(part.Promises.Servers, server.promise())
	}
	part.Compatibility = []feature.Section{compatibility(in, servers)}
	var extras []string
	if slices.ContainsFunc(servers, isShared) {
		part.Config = append(part.Config, feature.BoundedField("mcpStartupWaitMs", 5000, 0, 120_000,
			"How long DSH's start waits for MCP servers. A slower one's tools appear when it is ready."))
		if in.Spec.MCP.Value.Instructions && !hasFullClient(in) {
			extras = append(extras, instructionsModule)
		}
	}
	if i := slices.IndexFunc(servers, isBound); i >= 0 {
		extras = append(extras, boundModule)
		part.Config = append(part.Config, poolFields(servers[i].Session.Data)...)
	}
	if slices.ContainsFunc(servers, func(s serverData) bool { return s.Login != nil || s.SSE != "" }) {
		extras = append(extras, remoteModule)
		part.Promises.Commands = []promise.Command{{Name: command, Input: "status"}}
	}
	if len(extras) > 0 {
		part.Dependencies = []manifest.Dependency{{Name: "@modelcontextprotocol/sdk", Range: sdkRange, At: in.Spec.At("mcp")}}
	}
	part.Host = &feature.Code{Module: Module, With: extras, Inject: []string{"tools"}, Data: servers, SharesStderr: true}
	return part, problems
}

func isBound(s serverData) bool  { return s.Session != nil }
func isShared(s serverData) bool { return s.Session == nil }

func poolFields(data string) spec.Map[spec.ConfigField] {
	return spec.Map[spec.ConfigField]{
		feature.PathField("dataDir", fmt.Sprintf("Where the server keeps its data. Empty means plugin-data/%s in DSH's home.", data)),
		feature.BoundedField("maxSessions", 16, 1, 128, "How many sessions may have a server process at once."),
		feature.BoundedField("idleTimeoutMs", 1_800_000, 1000, 86_400_000, "How long an unused server process lives."),
		feature.BoundedField("connectTimeoutMs", 15_000, 1000, 120_000, "How long a server process may take to start."),
		feature.BoundedField("toolCallTimeoutMs", 60_000, 1000, 600_000, "How long a call of one of its tools may take."),
	}
}

// describe adds what the server runs, needs and promises.
func (s *serverData) describe(in *feature.Input, part *feature.Part, command string) {
	line := s.commandLine()
	switch {
	case s.URL != "":
		part.Runs = append(part.Runs, fmt.Sprintf("MCP server %s is called at %s", s.Name, s.URL))
	case s.Session != nil:
		part.Runs = append(part.Runs, fmt.Sprintf("MCP server %s runs for each session, outside DSH's sandbox: %s", s.Name, line))
	default:
		part.Runs = append(part.Runs, fmt.Sprintf("MCP server %s starts with DSH, outside its sandbox: %s", s.Name, line))
	}
	if s.needsProgram() {
		part.Require(s.Command, "MCP server "+s.Name+" needs")
	}
	part.Setup = append(part.Setup, s.loginSteps(command)...)
	if required := s.requiredVariables(); len(required) > 0 {
		part.Setup = append(part.Setup, stepsFor(in, "MCP server "+s.Name, required)...)
		part.Promises.Variables = append(part.Promises.Variables, required...)
		return
	}
	for _, tool := range s.promised {
		part.Promises.Tools = append(part.Promises.Tools, s.Prefix+tool)
	}
}

func (s *serverData) commandLine() string {
	return strings.Join(append([]string{s.Command}, s.Args...), " ")
}

// needsProgram reports whether its command is one that the user must install.
func (s *serverData) needsProgram() bool {
	return s.Command != "" && s.Command != "node" && !strings.ContainsAny(s.Command, "$/")
}
