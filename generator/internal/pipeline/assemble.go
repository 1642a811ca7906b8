package pipeline

import (
	"cmp"
	"slices"
	"sync"

	"dshgen/generator/internal/bundle"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/licence"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/pack"
	"dshgen/generator/internal/payload"
	"dshgen/generator/internal/report"
)

// assemble gathers the files of every stage.
func (p *Package) assemble() diag.List {
	var problems diag.List
	p.Version = manifest.Version(p.Spec, p.Target)
	p.Licence, problems = licence.Find(p.Spec, p.Source, p.Inventory.Plugin.License)

	var (
		running                                       sync.WaitGroup
		host, client                                  bundle.Bundle
		shipped                                       []fileset.File
		hostProblems, clientProblems, payloadProblems diag.List
	)
	running.Go(func() { host, hostProblems = bundle.Host(p.hostRequest()) })
	if request := p.clientRequest(); len(request.Modules) > 0 {
		running.Go(func() { client, clientProblems = bundle.Client(request) })
	}
	if len(p.Payload) > 0 {
		running.Go(func() {
			shipped, payloadProblems = payload.Files(p.Payload, p.Changed, p.Withheld.Public(p.Source), p.Spec)
		})
	}
	description := cmp.Or(p.Spec.Package.Description.En, p.Inventory.Plugin.Description)
	pages, pageProblems := report.Pages(report.Input{
		Input: p.Input, Parts: p.Parts, ChangedFiles: len(p.Changed), Licence: p.Licence, Version: p.Version, Description: description,
		Keys: p.Secrets.Keys,
	})
	data, err := p.portData()
	running.Wait()
	problems = slices.Concat(problems, hostProblems, clientProblems, payloadProblems, pageProblems, diag.From(err))

	files := slices.Concat(host.Files, client.Files, shipped, pages, p.Licence.Files, []fileset.File{data})
	icon := ""
	for _, part := range p.Parts {
		files = append(files, part.Files...)
		icon = cmp.Or(icon, part.Icon)
	}
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i] = file.Path
	}
	manifests, found := manifest.Write(manifest.Input{
		Spec: p.Spec, Target: p.Target, Description: description, License: p.Licence.Expression, Private: p.Licence.Private,
		HostImports: host.HostImports, Dependencies: p.dependencies(), Client: len(client.Files) > 0, Icon: icon, Files: paths,
	})
	if problems.Add(found...); problems.Failed() {
		return problems
	}
	p.Files = fileset.Sorted(append(files, manifests...))
	return append(problems, pack.Check(p.Files)...)
}

// dependencies lets the spec's range for a package replace a feature's.
func (p *Package) dependencies() []manifest.Dependency {
	var all []manifest.Dependency
	for _, entry := range p.Spec.Package.Dependencies {
		all = append(all, manifest.Dependency{Name: entry.Key, Range: entry.Value, At: entry.At})
	}
	for _, part := range p.Parts {
		for _, wanted := range part.Dependencies {
			if !slices.ContainsFunc(all, func(d manifest.Dependency) bool { return d.Name == wanted.Name }) {
				all = append(all, wanted)
			}
		}
	}
	return all
}

func (p *Package) hostRequest() bundle.Request {
	request := bundle.Request{Spec: p.Spec, Target: p.Target, Modules: p.modules(hostCode)}
	for _, dependency := range p.dependencies() {
		request.Dependencies = append(request.Dependencies, dependency.Name)
	}
	return request
}

func (p *Package) clientRequest() bundle.Request {
	return bundle.Request{Spec: p.Spec, Target: p.Target, Modules: p.modules(clientCode), Data: p.clientData()}
}

func hostCode(part feature.Part) *feature.Code   { return part.Host }
func clientCode(part feature.Part) *feature.Code { return part.Client }

func (p *Package) modules(codeOf func(feature.Part) *feature.Code) []bundle.Module {
	var modules []bundle.Module
	for _, part := range p.Parts {
		if code := codeOf(part); code != nil {
			modules = append(modules, bundle.Module{Name: part.Name, Module: code.Module, With: code.With})
		}
	}
	return modules
}
