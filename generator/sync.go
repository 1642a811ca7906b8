package generator

import (
	"context"
	"path/filepath"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/install"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/recipe"
	"dshgen/generator/internal/source"
)

// Sync builds the installed plugins again for the dsh on PATH, verifies them together, and replaces those that pass.
// It covers the options' profile, or every profile for "". If there are refs, it covers only those plugins: each is
// an installed name, or the path of the spec to build one from.
// There is a result for each plugin that it tried; one that fails stays as it was. The error is about anything else.
func Sync(ctx context.Context, refs []string, options InstallOptions) ([]*Installation, error) {
	profiles, err := profilesNamed(options.Profile)
	problems, results := diag.From(err), []*Installation{}
	wanted, used := &wishes{specs: map[string]*Port{}}, map[string]bool{}
	for _, ref := range refs {
		problems.Add(diag.From(wanted.add(ref))...)
	}
	if problems.Failed() {
		return results, problems
	}
	for _, profile := range profiles {
		installed, err := installedIn(profile)
		if len(wanted.among(installed, used)) > 0 {
			var synced candidates
			options.Profile = profile
			synced, err = syncProfile(ctx, wanted, options)
			results = append(results, synced.results()...)
		}
		problems.Add(diag.From(err)...)
	}
	for _, name := range wanted.names {
		if !used[name] {
			problems.Add(notInstalled(name, profileIfOne(profiles)))
		}
	}
	return results, failure(problems)
}

func profileIfOne(profiles []string) string {
	if len(profiles) == 1 {
		return profiles[0]
	}
	return ""
}

// wishes are the plugins that the user named. With none, all are meant.
type wishes struct {
	names []string
	// specs holds the ports that were given, by their packages' names.
	specs map[string]*Port
}

func (w *wishes) add(ref string) error {
	// A bare word is an installed name, even beside a folder that is called so.
	if specFile(ref) == "" || ref == filepath.Base(ref) && install.IsPackageName(ref) && specFile(ref) != ref {
		w.names = append(w.names, ref)
		return nil
	}
	port, err := Load(ref)
	if err == nil {
		w.names, w.specs[port.spec.Package.Name] = append(w.names, port.spec.Package.Name), port
	}
	return err
}

// among returns the plugins to sync, and notes in used the names that found one.
func (w *wishes) among(installed []install.Plugin, used map[string]bool) []install.Plugin {
	var named []string
	for _, name := range w.names {
		if plugin, found := findInstalled(installed, name); found {
			named, used[name] = append(named, plugin.Name), true
		}
	}
	return slices.DeleteFunc(slices.Clone(installed), func(plugin install.Plugin) bool {
		if len(w.names) > 0 {
			return !slices.Contains(named, plugin.Name)
		}
		isGens := plugin.Port != nil || plugin.Tarball != "" || plugin.Recipe != ""
		return plugin.Off || !isGens
	})
}

func syncProfile(ctx context.Context, wanted *wishes, options InstallOptions) (candidates, error) {
	in, err := newInstaller(ctx, options)
	if err != nil {
		return nil, err
	}
	defer in.turn.End()
	in.goesOn = true
	var all candidates
	plugins := wanted.among(in.installed, map[string]bool{})
	for _, plugin := range plugins {
		all = append(all, in.candidateFor(ctx, plugin, wanted.specs[plugin.Name]))
	}
	in.prepare(ctx, all.sound())
	for i, one := range all {
		if isGuess := plugins[i].Recipe == "" && len(wanted.names) == 0; isGuess && one.err == nil {
			one.refuseIfLess(plugins[i])
		}
	}
	// The old build of one that fails must not count against the rest, which are tried again without it.
	in.installed = slices.DeleteFunc(in.installed, func(plugin install.Plugin) bool {
		return !plugin.Off && slices.ContainsFunc(plugins, func(synced install.Plugin) bool { return synced.Name == plugin.Name })
	})
	in.findClashes(ctx, all.sound())
	for set := all.sound(); len(set) > 0; set = all.sound() {
		if in.verify(ctx, set); set.err() == nil {
			in.add(ctx, set)
			break
		}
	}
	return all, nil
}

// candidateFor finds what to build an installed plugin from: the port that was given, its recipe, or a spec for its package.
func (in *installer) candidateFor(ctx context.Context, plugin install.Plugin, given *Port) *candidate {
	one := newCandidate(plugin.Name, given, in.turn.Name)
	if plugin.Port != nil {
		one.result.Subject = plugin.Port.Name
	}
	var damage error
	if given == nil && plugin.Recipe != "" {
		if damage = one.useRecipe(plugin); damage == nil {
			return one
		}
	}
	// A tarball that the user chose is not traded for a build of some spec, as long as it suits this DSH.
	cameAsTarball := plugin.Record.Format > 0 && plugin.Record.Spec == "" && plugin.Recipe == ""
	if one.port == nil && (!cameAsTarball || plugin.FitFor(in.turn.Host.Version) != install.Current) {
		one.port = findSpec(plugin)
	}
	switch {
	case one.port != nil:
	case damage != nil:
		one.fail(noSpec(plugin, "the kept copy of %s cannot be used: %v", plugin.Name, damage))
	default:
		in.useAsItIs(ctx, one, plugin)
	}
	return one
}

// useAsItIs makes a candidate of the installed build, which must then suit this DSH.
func (in *installer) useAsItIs(ctx context.Context, one *candidate, plugin install.Plugin) {
	if plugin.Port != nil && plugin.FitFor(in.turn.Host.Version) != install.Current {
		one.fail(noSpec(plugin, "%s was built for DSH %s, and its spec was not kept", plugin.Name, plugin.Port.DSH))
		return
	}
	var err error
	one.pkg.Record = plugin.Record
	if one.pkg.Tarball, err = in.turn.TarballOf(ctx, plugin); err != nil {
		one.fail(noSpec(plugin, "%s cannot be read: %v", plugin.Name, err))
	}
}

func noSpec(plugin install.Plugin, format string, args ...any) diag.Diagnostic {
	return diag.Errorf(diag.InstallNoSpec, diag.Pos{}, format, args...).
		WithHint("give the spec whose package.name is %s: gen sync ./path/to/port.yaml; or gen install a tarball for this DSH", plugin.Name)
}

func (c *candidate) useRecipe(plugin install.Plugin) error {
	kept, err := recipe.Open(plugin.Recipe)
	if err != nil {
		return err
	}
	c.pkg.Record.Spec = plugin.Record.Spec
	if kept.Spec != nil {
		c.port, c.source = &Port{spec: kept.Spec, path: filepath.Join(kept.Spec.Folder.Dir, kept.SpecName)}, kept.Source
		return nil
	}
	// A built-in port comes from this gen, whose code knows this DSH.
	if c.port = builtInFor(plugin.Name); c.port == nil {
		return diag.Errorf(diag.PortUnknown, diag.Pos{}, "it was a built-in port, which this gen does not have")
	}
	if standsFor(kept.Source.Origin, c.port) {
		c.source = kept.Source
	}
	return nil
}

// standsFor reports whether a kept source is still the one to build a built-in port from.
func standsFor(kept source.Origin, port *Port) bool {
	pin := port.spec.Source
	return pin != nil && (kept.Kind == "override" || kept.Commit != "" && kept.Commit == pin.Commit && kept.Dir == pin.Dir)
}

// findSpec looks for the spec of a plugin without a recipe: where it once was, in and below the working folder, and among
// the built-in ports.
func findSpec(plugin install.Plugin) *Port {
	if plugin.Port == nil && plugin.Record.Spec == "" {
		return nil
	}
	places := []string{plugin.Record.Spec, "."}
	for _, pattern := range []string{filepath.Join(localSpecs, "*"), "*"} {
		folders, _ := filepath.Glob(pattern) // Glob fails only on a bad pattern.
		places = append(places, folders...)
	}
	for i, place := range places {
		// Only the recorded place is a file.
		if file := specFile(place); place != "" && file != "" && (i == 0 || file != place) {
			if port, err := Load(file); err == nil && port.spec.Package.Name == plugin.Name {
				return port
			}
		}
	}
	if plugin.Record.Spec != "" {
		return nil
	}
	return builtInFor(plugin.Name)
}

// refuseIfLess fails a build from a spec that gen found by itself, if it lacks something that the installed one has. The
// user may have installed an edited copy under the same name.
func (c *candidate) refuseIfLess(plugin install.Plugin) {
	if c.port == nil || plugin.Port == nil {
		return
	}
	found := "the built-in port " + c.port.Name()
	if c.port.path != "" {
		found = c.port.path
	}
	has := contentsOf(c.claimant.Port.Promises)
	for _, item := range contentsOf(plugin.Port.Promises) {
		if !slices.Contains(has, item) {
			c.fail(diag.Errorf(diag.InstallNoSpec, diag.Pos{}, "%s lacks %s, which the installed %s has, so it may not be its spec", found, item, plugin.Name).
				WithHint("give the right one: gen sync ./path/to/port.yaml; or take this one: gen sync %s", plugin.Port.Name))
			return
		}
	}
	c.report(diag.List{diag.Notef(diag.InstallNoSpec, diag.Pos{}, "no copy of the spec of %s was kept, so it is built from %s", plugin.Name, found)})
}

// contentsOf names what the user can call. Whether a document is a skill or a command may change between releases of gen.
func contentsOf(promised *promise.List) []string {
	var names []string
	for _, skill := range promised.Skills {
		if skill.User {
			names = append(names, "/"+skill.Name)
		}
	}
	for _, command := range promised.Commands {
		names = append(names, "/"+command.Name)
	}
	return names
}
