package ruleset

import (
	"embed"
	"path"
	"slices"
	"strings"
	"sync"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/sourcehost"
	"dshgen/generator/internal/spec"
)

//go:embed sets/*.yaml
var builtIn embed.FS

// PortSet names the rules that stand in the spec itself.
const PortSet = "port"

// Set is one decoded rule set.
type Set struct {
	spec.RuleSet
	Name string
	// Own is true for the port's own sets, and false for gen's built-in ones.
	Own bool
	// documentsOnly keeps a set away from payload files.
	documentsOnly bool
}

// BuiltIn lists the names of gen's own sets.
func BuiltIn() []string {
	entries, _ := builtIn.ReadDir("sets")
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), ".yaml")
	}
	return names
}

// loadSets returns the sets in order of precedence: the spec's rules, adapt.use, then the dialect's.
func loadSets(port *spec.Spec, host *sourcehost.Host) (sets []Set, problems diag.List) {
	names := slices.Concat(port.Adapt.Use, host.RuleSets)
	loaded, found := make([]*Set, len(names)), make([]diag.List, len(names))
	// No document can be adapted before this is done, so it uses every core.
	var decoding sync.WaitGroup
	for i, name := range names {
		if slices.Index(names, name) < i {
			continue
		}
		decoding.Go(func() {
			asked, at := i < len(port.Adapt.Use), diag.Pos{}
			if asked {
				at = port.ValueAt("adapt", "use", i)
			}
			set, more := loadSet(port.Folder, name, at)
			set.documentsOnly = !asked && host.FilesOnly
			loaded[i], found[i] = &set, more
		})
	}
	decoding.Wait()
	sets = []Set{{RuleSet: port.Adapt.RuleSet, Name: PortSet, Own: true}}
	for i, set := range loaded {
		if set != nil && !found[i].Failed() {
			sets = append(sets, *set)
		}
	}
	return sets, slices.Concat(found...)
}

func loadSet(folder spec.Folder, name string, at diag.Pos) (Set, diag.List) {
	set := Set{Name: name, Own: path.Ext(name) == ".yaml" || path.Ext(name) == ".yml"}
	if set.Own {
		data, err := folder.Bytes(path.Clean(name), limit.SpecBytes, at)
		if err != nil {
			return set, diag.From(err)
		}
		problems := spec.Decode(folder.Name(name), data, &set.RuleSet)
		return set, problems
	}
	data, err := builtIn.ReadFile("sets/" + name + ".yaml")
	if err != nil {
		return set, diag.List{diag.Errorf(diag.AdaptSet, at, "there is no built-in rule set %q", name).
			WithHint("%s (the name of a port's own set ends in .yaml)", diag.Suggest(name, BuiltIn()))}
	}
	problems := spec.Decode("<built-in>/"+name+".yaml", data, &set.RuleSet)
	return set, problems
}
