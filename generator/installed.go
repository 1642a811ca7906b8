package generator

import (
	"context"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/install"
	"dshgen/generator/internal/pathdsh"
)

// InstalledPlugin is a plugin in one of the user's profiles.
type InstalledPlugin struct {
	Profile string `json:"profile"`
	Package string `json:"package"`
	Version string `json:"version"`
	// Port and BuiltFor, the DSH release, are empty for a hand-written plugin.
	Port     string `json:"port,omitempty"`
	BuiltFor string `json:"builtFor,omitempty"`
	// Fit says how it suits the dsh on PATH: "current", "outdated", "refused" or "damaged". It is empty if there is no dsh.
	Fit string `json:"fit,omitempty"`
	// Off reports that the user has turned it off.
	Off bool `json:"off,omitempty"`
	// Kept reports that Sync can rebuild it without its spec.
	Kept bool `json:"kept"`
	// PerRequest is nil if gen has never run the plugin and it makes no promises.
	PerRequest *Footprint `json:"perRequest,omitempty"`
}

// Installed lists the plugins of a profile, or of every profile for "", and gives the release of the dsh on PATH, if any.
// A profile that cannot be read is an error, and the others are still listed.
func Installed(ctx context.Context, profile string) (release string, plugins []InstalledPlugin, err error) {
	release, err = pathdsh.Version(ctx)
	problems := diag.From(err)
	names, err := profilesNamed(profile)
	problems.Add(diag.From(err)...)
	plugins = []InstalledPlugin{}
	for _, name := range names {
		installed, err := installedIn(name)
		problems.Add(diag.From(err)...)
		for _, plugin := range installed {
			plugins = append(plugins, describeInstalled(name, plugin, release))
		}
	}
	return release, plugins, failure(problems)
}

func profilesNamed(profile string) ([]string, error) {
	if profile != "" {
		return []string{profile}, nil
	}
	return install.Profiles()
}

func installedIn(profile string) ([]install.Plugin, error) {
	target, err := install.Locate(profile)
	if err != nil {
		return nil, err
	}
	return target.Installed()
}

func describeInstalled(profile string, plugin install.Plugin, release string) InstalledPlugin {
	described := InstalledPlugin{
		Profile: profile, Package: plugin.Name, Version: plugin.Version, Off: plugin.Off, Kept: plugin.Recipe != "", PerRequest: plugin.Footprint(),
	}
	if plugin.Port != nil {
		described.Port, described.BuiltFor = plugin.Port.Name, plugin.Port.DSH
	}
	if release != "" {
		described.Fit = string(plugin.FitFor(release))
	}
	return described
}

// Remove takes plugins out of a profile, by their ports' or their packages' names: all of them or, after an error, none.
// Their settings and data stay. Of the options it uses Profile, Progress and Setup.
func Remove(ctx context.Context, names []string, options InstallOptions) ([]InstalledPlugin, error) {
	removed := []InstalledPlugin{}
	in, err := newInstaller(ctx, options)
	if err != nil {
		return removed, err
	}
	defer in.turn.End()
	var packages []string
	var problems diag.List
	for _, name := range names {
		if plugin, found := findInstalled(in.installed, name); !found {
			problems.Add(notInstalled(name, in.turn.Name))
		} else if !slices.Contains(packages, plugin.Name) {
			packages, removed = append(packages, plugin.Name), append(removed, describeInstalled(in.turn.Name, plugin, ""))
		}
	}
	if err = failure(problems); err == nil && len(packages) > 0 {
		in.say("removing from the profile %s", in.turn.Name)
		err = in.turn.Remove(ctx, packages...)
	}
	if err != nil {
		return []InstalledPlugin{}, err
	}
	return removed, nil
}

// findInstalled takes a package's name, or else a port's.
func findInstalled(plugins []install.Plugin, name string) (install.Plugin, bool) {
	i := slices.IndexFunc(plugins, func(plugin install.Plugin) bool { return plugin.Name == name })
	if i < 0 {
		i = slices.IndexFunc(plugins, func(plugin install.Plugin) bool { return plugin.Port != nil && plugin.Port.Name == name })
	}
	if i < 0 {
		return install.Plugin{}, false
	}
	return plugins[i], true
}

// notInstalled says where the plugin is instead, or what may have been meant. profile is "" for all of them.
func notInstalled(name, profile string) diag.Diagnostic {
	problem := diag.Errorf(diag.InstallUnknown, diag.Pos{}, "no plugin called %q is installed", name)
	if profile != "" {
		problem.Message += " in the profile " + profile
	}
	var known []string
	profiles, _ := install.Profiles() // What cannot be read gives no hint.
	for _, other := range profiles {
		plugins, _ := installedIn(other)
		if _, found := findInstalled(plugins, name); found {
			return problem.WithHint("it is in the profile %s: add --profile %[1]s", other)
		}
		for _, plugin := range plugins {
			if known = append(known, plugin.Name); plugin.Port != nil {
				known = append(known, plugin.Port.Name)
			}
		}
	}
	if near := diag.Closest(name, known); near != "" {
		return problem.WithHint("did you mean %q?", near)
	}
	return problem.WithHint("gen list --installed shows the names")
}
