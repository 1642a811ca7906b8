package install

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/spec"
)

// Claimant is a generated plugin that wants names in a profile.
type Claimant struct {
	Package string
	Port    *Port
	// Spec and Inventory are set for one that was just built from a spec, which can rename its documents.
	Spec      *spec.Spec
	Inventory *dialect.Inventory
}

// nameKind is a set of names in which DSH lets only one plugin have each.
type nameKind string

const (
	portNames  nameKind = "the port name %s"
	toolNames  nameKind = "the tool %s"
	serverName nameKind = "the MCP server %s"
	// The model's catalog holds skills and agents; the user's menu holds commands, and the skills that the user can load.
	catalog nameKind = "the skill %s"
	menu    nameKind = "/%s"
)

type claim struct {
	kind nameKind
	name string
}

func (c Claimant) claims() []claim {
	promised := c.Port.Promises
	claims := []claim{{portNames, c.Port.Name}}
	for _, server := range promised.Servers {
		claims = append(claims, claim{serverName, server.Name})
	}
	for _, tool := range promised.Tools {
		claims = append(claims, claim{toolNames, tool})
	}
	for _, command := range promised.Commands {
		claims = append(claims, claim{menu, command.Name})
	}
	for _, skill := range promised.Skills {
		if skill.User {
			claims = append(claims, claim{menu, skill.Name})
		}
		claims = append(claims, claim{catalog, skill.Name})
	}
	return claims
}

// Clashes returns, for each newcomer, the names that it cannot have: those of a plugin that stays in the profile, or of an
// earlier newcomer.
func Clashes(staying, newcomers []Claimant) []diag.List {
	holders, wanted := map[claim]Claimant{}, map[string]bool{}
	for _, claimant := range slices.Concat(staying, newcomers) {
		for _, one := range claimant.claims() {
			if _, isHeld := holders[one]; !isHeld {
				holders[one], wanted[one.name] = claimant, true
			}
		}
	}
	problems := make([]diag.List, len(newcomers))
	for i, newcomer := range newcomers {
		// One rename settles a name in both the catalog and the menu, and a port's name is part of its tools' names.
		reported := map[string]bool{}
		for _, one := range newcomer.claims() {
			holder := holders[one]
			if holder.Package == newcomer.Package || reported[one.name] || one.kind == toolNames && holder.Port.Name == newcomer.Port.Name {
				continue
			}
			reported[one.name] = true
			problems[i].Add(clash(one, holder, newcomer, wanted))
		}
	}
	return problems
}

// clash gives the rename for whichever plugin has a spec at hand, the newcomer first. It adds the new name to wanted.
func clash(over claim, holder, newcomer Claimant, wanted map[string]bool) diag.Diagnostic {
	problem := diag.Errorf(diag.InstallClash, diag.Pos{}, "%s and %s both have %s, and DSH would give it to only one",
		holder.Package, newcomer.Package, fmt.Sprintf(string(over.kind), over.name))
	for _, yielding := range []Claimant{newcomer, holder} {
		if yielding.Spec == nil {
			continue
		}
		name := freeName(yielding.Port.Name, over.name, wanted)
		if key, line := yielding.rename(over, name); line != "" {
			wanted[name], problem.Pos = true, yielding.Spec.At(key)
			if yielding.Spec.Folder.Dir == "" {
				return problem.WithHint("copy the port with gen init %s, and write in its spec: %s", yielding.Port.Name, line)
			}
			return problem.WithHint("write in the spec of %s: %s", yielding.Package, line)
		}
	}
	return problem.WithHint("install only one of the two; gen remove takes one out of the profile")
}

func freeName(port, name string, wanted map[string]bool) string {
	if port[0] <= '9' { // A command's name starts with a letter.
		port = "port-" + port
	}
	base := dialect.Slug(port + "-" + name)
	free := base
	for n := 2; wanted[free]; n++ {
		free = fmt.Sprintf("%s-%d", base, n)
	}
	return free
}

// rename returns the key of the spec that can give up a name, and the line to write. Both are empty if none can.
func (c Claimant) rename(over claim, name string) (key, line string) {
	switch over.kind {
	case portNames:
		return "name", "name: " + over.name + "-2"
	case serverName:
		for _, server := range c.Inventory.Servers {
			if server.Name == over.name {
				return "mcp", renameLine("mcp", server.Upstream, name)
			}
		}
	case catalog, menu:
		for _, document := range c.Inventory.Documents {
			if document.Name == over.name && document.Kind != dialect.Instruction && (over.kind == catalog || document.Kind != dialect.Agent) {
				key = string(document.Kind) + "s"
				return key, renameLine(key, c.keyOf(document), name)
			}
		}
	case toolNames:
	}
	return "", ""
}

// keyOf names a document in a spec: by upstream's name, unless another document has that too.
func (c Claimant) keyOf(document dialect.Document) string {
	name := document.Upstream[0]
	if slices.ContainsFunc(c.Inventory.Documents, func(other dialect.Document) bool {
		return other.Path != document.Path && other.Kind == document.Kind && slices.Contains(other.Upstream, name)
	}) {
		return document.Path
	}
	return cmp.Or(name, document.Path)
}

var plainKey = regexp.MustCompile(`^[A-Za-z][\w./-]*$`)

func renameLine(section, from, to string) string {
	if !plainKey.MatchString(from) {
		from = strconv.Quote(from)
	}
	return fmt.Sprintf("%s: {rename: {%s: %s}}", section, from, to)
}
