package pipeline

import (
	"slices"

	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/promise"
)

//go:generate go run ../dev/tsgen ../../../templates/runtime

type identity struct {
	Name    string `json:"name"`
	Package string `json:"package"`
	Version string `json:"version"`
	DSH     string `json:"dsh"`
}

type partData struct {
	Name   string   `json:"name"`
	Inject []string `json:"inject"`
	Data   any      `json:"data,omitempty"`
}

type hostPartData struct {
	partData
	Safety        bool   `json:"safety"`
	LoadsSettings bool   `json:"loadsSettings,omitempty"`
	Stage         string `json:"stage,omitempty" enum:"files,packages"`
	SharesStderr  bool   `json:"sharesStderr"`
}

// portData is the content of port.json.
//
//tsgen:export
type portData struct {
	Format int `json:"format"`
	identity
	RootVariable string          `json:"rootVariable"`
	Config       []feature.Field `json:"config"`
	Parts        []hostPartData  `json:"parts"`
	Promises     promise.List    `json:"promises" ts:"unknown"`
}

// clientData is bundled into the client half.
//
//tsgen:export
type clientData struct {
	Port identity `json:"port"`
	// Inject lists the services that the target DSH always has.
	Inject []string   `json:"inject"`
	Parts  []partData `json:"parts"`
}

func (p *Package) identity() identity {
	return identity{Name: p.Spec.Name, Package: p.Spec.Package.Name, Version: p.Version, DSH: p.Target.Version}
}

func (p *Package) portData() (fileset.File, error) {
	data := portData{
		Format: promise.Format, identity: p.identity(), RootVariable: p.Spec.RootVariable(),
		Config: []feature.Field{}, Parts: []hostPartData{},
	}
	for _, part := range p.Parts {
		data.Config = append(data.Config, part.Fields...)
		switch {
		case switchedOff(p.Parts, part.Name):
			data.Promises.Add(part.Promises.Suspended("it is off by default"))
		case p.Spec.Project != "" && part.Host != nil && part.Host.SharesStderr:
			data.Promises.Add(part.Promises.Suspended("it needs the real project, which verify does not touch"))
		default:
			data.Promises.Add(part.Promises)
		}
		if part.Host == nil {
			continue
		}
		inject := part.Host.Inject
		if part.Safety {
			inject = append(slices.Clip(inject), "tools") // For the guard that refuses every tool call if the part fails.
		}
		data.Parts = append(data.Parts, hostPartData{
			partData: partData{Name: part.Name, Inject: distinct(inject), Data: part.Host.Data},
			Safety:   part.Safety, LoadsSettings: part.Host.LoadsSettings, SharesStderr: part.Host.SharesStderr,
			Stage: string(part.Host.Stage),
		})
	}
	return fileset.JSON(promise.File, data)
}

// switchedOff reports whether the default config turns a part off.
func switchedOff(parts []feature.Part, name string) bool {
	for _, part := range parts {
		for _, field := range part.Fields {
			if slices.Contains(field.Switches, name) && field.Default != true {
				return true
			}
		}
	}
	return false
}

func (p *Package) clientData() clientData {
	data := clientData{Port: p.identity()}
	for _, part := range p.Parts {
		if part.Client == nil {
			continue
		}
		data.Parts = append(data.Parts, partData{Name: part.Name, Inject: distinct(part.Client.Inject), Data: part.Client.Data})
		// A missing service in the top-level inject list replaces the whole app with an error, so other plugins' services
		// are never listed there.
		for _, service := range part.Client.Inject {
			if slices.Contains(p.Target.Line.ClientServices, service) {
				data.Inject = append(data.Inject, service)
			}
		}
	}
	data.Inject = distinct(data.Inject)
	return data
}

// distinct never returns nil, which JSON would write as null.
func distinct(names []string) []string {
	return append([]string{}, slices.Compact(slices.Sorted(slices.Values(names)))...)
}
