package feature

import (
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

var (
	exportedInject = regexp.MustCompile(`(?m)^export const inject\b[^=]*=\s*\[([^\]]*)\]`)
	quotedName     = regexp.MustCompile(`['"]([^'"]+)['"]`)
)

// HostHalf mounts the port's own code in the DSH process.
func HostHalf(in *Input) (Part, diag.List) {
	half := in.Spec.Host
	if half == nil {
		return Part{}, nil
	}
	inject, problems := injectsOf(in, "host", half, in.Target.Line.HostServices)
	part := Part{
		Name: "host", Host: &Code{Inject: inject}, Safety: half.Safety,
		Runs: []string{"The port's own code runs in the DSH process (index.js)."},
	}
	part.Promises.Tools = half.Tools
	return part, problems
}

// ClientHalf mounts the port's own code in the browser.
func ClientHalf(in *Input) (Part, diag.List) {
	half := in.Spec.Client
	if half == nil {
		return Part{}, nil
	}
	inject, problems := injectsOf(in, "client", half, in.Target.Line.ClientServices)
	for key, given := range map[string]bool{"safety": half.Safety, "tools": len(half.Tools) > 0} {
		if given {
			problems.Add(diag.Errorf(diag.SpecValue, in.Spec.At("client", key), "only the host half takes %s", key).WithHint("move it under host"))
		}
	}
	return Part{
		Name: "client", Client: &Code{Inject: inject},
		Runs: []string{"The port's own code runs in the browser (client.js)."},
	}, problems
}

// injectsOf gives the services that a half needs, and refuses those that the target lacks: DSH would leave
// the half waiting for ever. They are named in the spec, or exported by the entry as in a hand-written plugin.
func injectsOf(in *Input, key string, half *spec.Half, provided []string) (inject []string, problems diag.List) {
	known := slices.Concat(provided, half.Services)
	need := func(service string, at diag.Pos) {
		inject = append(inject, service)
		if !slices.Contains(known, service) && !strings.HasPrefix(service, "remote.") {
			problems.Add(diag.Errorf(diag.TargetService, at, "DSH %s has no %s service %q", in.Target.Version, key, service).
				WithHint("if another plugin provides it, list it under %s.services; else %s", key, diag.Suggest(service, known)))
		}
	}
	for i, service := range half.Inject {
		need(service, in.Spec.ValueAt(key, "inject", i))
	}
	code, err := in.Spec.Folder.Text(half.Entry, in.Spec.ValueAt(key, "entry"))
	if list := exportedInject.FindStringSubmatchIndex(code); list != nil {
		lines := diag.NewLines(in.Spec.Folder.Name(half.Entry), code)
		for _, name := range quotedName.FindAllStringSubmatchIndex(code[list[2]:list[3]], -1) {
			need(code[list[2]+name[2]:list[2]+name[3]], lines.Offset(list[2]+name[2]))
		}
	}
	return inject, append(problems, diag.From(err)...)
}
