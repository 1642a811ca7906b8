package update

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/secret"
)

// Change is one difference between two pins.
type Change struct {
	// Kind is skill, command, agent, instruction, hook, server, rule, override or file.
	Kind string `json:"kind"`
	Name string `json:"name"`
	// Change is added, removed or changed; or unmatched for a rule, and stale for an override.
	Change string `json:"change"`
	Detail string `json:"detail,omitempty"`
}

// thing is one item of the plugin at a pin, such as a skill or a file. It is unchanged if its state is equal at both
// pins.
type thing struct{ state, detail string }

// things maps names to the items of one kind.
type things map[string]thing

// changes lists what matters most first, and files last.
func changes(before, after *survey) []Change {
	found := []Change{}
	if before.read != nil && after.read != nil {
		for _, kind := range []dialect.Kind{dialect.Skill, dialect.Command, dialect.Agent, dialect.Instruction} {
			found = append(found, differences(string(kind), before.documents(kind), after.documents(kind))...)
		}
		found = slices.Concat(found,
			differences("hook", before.hooks(), after.hooks()), differences("server", before.servers(), after.servers()),
			unmatchedRules(before.read.Adapted.Rules, after.read.Adapted.Rules), staleOverrides(before, after))
	}
	return append(found, differences("file", before.files(), after.files())...)
}

func differences(kind string, before, after things) []Change {
	both := maps.Clone(before)
	maps.Copy(both, after)
	var found []Change
	for _, name := range slices.Sorted(maps.Keys(both)) {
		old, had := before[name]
		now, has := after[name]
		change := Change{Kind: kind, Name: name, Detail: both[name].detail}
		switch {
		case !had:
			change.Change = "added"
		case !has:
			change.Change = "removed"
		case old.state != now.state:
			change.Change = "changed"
		default:
			continue
		}
		found = append(found, change)
	}
	return found
}

// files covers the plugin and the licences above it. A marketplace's other entries are not this port's concern.
// A fetched file is stored under its digest, so its place on disk stands for its content.
func (s *survey) files() things {
	found := things{}
	for _, file := range s.source.Plugin.Files {
		listed := thing{state: fmt.Sprint(filepath.Base(file.Disk), file.Executable)}
		if s.read != nil {
			if _, ships := s.read.Payload.Find(file.Path); !ships {
				listed.detail = "not shipped"
			}
		}
		found[file.Path] = listed
	}
	for _, link := range s.source.Plugin.BadLinks {
		found[link.Path] = thing{state: link.Problem.Message, detail: "cannot be shipped"}
	}
	up := strings.Repeat("../", strings.Count(s.source.Dir, "/")+1)
	for _, file := range s.source.Outer.Files {
		if path.Base(file.Path) != "marketplace.json" {
			found[up+file.Path] = thing{state: filepath.Base(file.Disk)}
		}
	}
	return found
}

func (s *survey) documents(kind dialect.Kind) things {
	found := things{}
	for _, document := range s.read.Inventory.Of(kind) {
		file, _ := s.source.Plugin.Files.Find(document.Path)
		found[document.Name] = thing{state: filepath.Base(file.Disk) + document.Description + document.Body}
	}
	return found
}

// hooks names each hook by its command, so a changed command shows in full, as one removed and one added.
func (s *survey) hooks() things {
	found := things{}
	for _, hook := range s.read.Inventory.Hooks {
		name := strings.TrimSpace(hook.Event+" "+hook.Matcher) + ": " + cmp.Or(hook.Label(), hook.Type)
		found[name] = thing{state: found[name].state + fmt.Sprintf("%q %v %s;", hook.Command, hook.TimeoutSeconds, hook.Options)}
	}
	return found
}

func (s *survey) servers() things {
	found := things{}
	for _, server := range slices.Concat(s.read.Inventory.Servers, s.read.Inventory.LanguageServers) {
		server.At = diag.Pos{}
		runs := cmp.Or(secret.Mask(server.URL), secret.Mask(append([]string{server.Command}, server.Args...)...))
		found[server.Name] = thing{state: fmt.Sprintf("%#v", server), detail: runs}
	}
	return found
}

// unmatchedRules finds the port's own rules that have stopped matching, whether or not they have an expect.
// A built-in rule that does not match is not listed at all, and so is never reported.
func unmatchedRules(before, after []adapt.RuleCount) []Change {
	matched := map[[2]string]int{}
	for _, rule := range before {
		matched[[2]string{rule.Set, rule.ID}] = rule.Count
	}
	var found []Change
	for _, rule := range after {
		if had := matched[[2]string{rule.Set, rule.ID}]; had > 0 && rule.Count == 0 {
			found = append(found, Change{Kind: "rule", Name: rule.ID, Change: "unmatched", Detail: fmt.Sprintf("from %d to 0", had)})
		}
	}
	return found
}

// staleOverrides lists the overrides whose upstream text changed. It compares an override's digest or, if it has none,
// its whole file.
func staleOverrides(before, after *survey) []Change {
	var found []Change
	for _, override := range after.read.Spec.Adapt.Overrides {
		old, _ := before.source.Plugin.Files.Find(override.File)
		now, _ := after.source.Plugin.Files.Find(override.File)
		reported := slices.ContainsFunc(after.problems, func(problem diag.Diagnostic) bool {
			return diag.AdaptOverrideStale.Matches(problem) && problem.Pos == override.At
		})
		if filepath.Base(old.Disk) != filepath.Base(now.Disk) && (reported || override.Digest == "") {
			found = append(found, Change{Kind: "override", Name: override.File, Change: "stale", Detail: override.Section})
		}
	}
	return found
}
