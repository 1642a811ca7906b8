package dialect

import (
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/frontmatter"
)

// Tier is a class of model. The user's settings say which of their models each one is.
type Tier string

// The tiers, from the cheapest.
const (
	Fast     Tier = "fast"
	Standard Tier = "standard"
	Strong   Tier = "strong"
)

// Setup is how an agent, or the subagent of a forked document, is started, apart from its limits.
type Setup struct {
	// Tier and Effort are empty where it keeps its parent's.
	Tier   Tier
	Effort string
	// Skills are preloaded. The names are upstream's.
	Skills []string
}

var efforts = map[string]string{
	"none": "off", "off": "off", "minimal": "minimal", "low": "low", "medium": "medium", "high": "high", "xhigh": "xhigh", "max": "max",
}

// TierOf classifies a model by the words of its name, so that a host's next model needs no new entry.
func TierOf(model string) Tier {
	words := strings.Split(Slug(model), "-")
	has := func(marks ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(marks, word) })
	}
	switch {
	case slices.Contains([]string{"", "inherit", "auto", "default"}, words[0]):
		return ""
	case has("haiku", "flash", "mini", "nano", "lite", "spark", "fast"):
		return Fast
	case has("opus", "fable", "best", "pro", "max"):
		return Strong
	}
	return Standard
}

func (g *reading) readSetup(delegated bool) {
	setup := &g.document.Setup
	carry := func(field frontmatter.Field, changes bool) {
		if g.take(field.Key); changes && !delegated {
			g.drop(field.Key, "a role skill cannot set up an agent; agents.delegate applies it")
		}
	}
	g.readRoute(carry)
	for _, field := range g.named("skills") {
		if field.Fields == nil { // Codex's table of this name switches skills on and off.
			setup.Skills = append(setup.Skills, field.Words()...)
			carry(field, len(setup.Skills) > 0)
		}
	}
}

// readRoute reads the model and the effort of a subagent. It tells carry of each key, and whether that changes anything.
func (g *reading) readRoute(carry func(field frontmatter.Field, changes bool)) {
	setup := &g.document.Setup
	for _, field := range g.named("model") {
		setup.Tier = TierOf(field.Text)
		carry(field, setup.Tier != "")
	}
	for _, field := range g.named("effort", "reasoningeffort", "modelreasoningeffort") {
		effort, known := efforts[Fold(field.Text)]
		if carry(field, known); known {
			setup.Effort = effort
		} else if Fold(field.Text) != "inherit" {
			g.drop(field.Key, "it is not one of none, minimal, low, medium, high, xhigh and max, so the agent keeps its parent's effort")
		}
	}
}

// ScopedName is what follows the plugin's name in upstream's full name for a document: review:security for
// agents/review/security.md.
func (d Document) ScopedName() string { return d.Scope + d.Upstream[0] }

// The notes in adapt/ruleset/sets/common.yaml have the same two patterns, and a test there keeps them the same.
var (
	// ModelChoice finds text that tells the model which model a subagent is to have.
	ModelChoice = regexp.MustCompile(`\b(?:[Hh]aiku|[Ss]onnet|[Oo]pus)\W{1,3}(?:sub-?)?agents?\b` +
		`|\bmodel"?(?:: ?"| ?= ?"?)(?:haiku|sonnet|opus|fast)\b` +
		`|(?:ispatch|[Ss]pawn|[Ll]aunch|ubagent)[^.\n]{0,80}\b(?:cheap|cheaper|cheapest|faster|fastest|capable|stronger|strongest) (?:available )?model\b`)
	// PluginAgent finds an agent that is named with its plugin.
	PluginAgent = regexp.MustCompile(`(?:subagent_type|\brole)\W{1,5}[a-z][\w-]*:[a-z]|\b[a-z][\w-]*:[a-z][\w:-]*\W{1,3}(?:sub)?agent\b`)
)

// modelChoiceHints has a piece of each text that ModelChoice matches.
var modelChoiceHints = []string{
	"aiku", "onnet", "opus", "Opus", "fast", "cheap model", "er model", "est model", "able model",
}

// ChoosesModel reports whether ModelChoice matches in a paragraph. The pattern is slow, so it sees only likely ones.
func ChoosesModel(text string) bool {
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		isLikely := (strings.Contains(paragraph, "model") || strings.Contains(paragraph, "gent")) &&
			slices.ContainsFunc(modelChoiceHints, func(hint string) bool { return strings.Contains(paragraph, hint) })
		if isLikely && ModelChoice.MatchString(paragraph) {
			return true
		}
	}
	return false
}

// NeedsDelegate reports whether the plugin has agents, or starts subagents in a way that DSH's own tool cannot.
func (inv *Inventory) NeedsDelegate() bool {
	return slices.ContainsFunc(inv.Documents, func(d Document) bool {
		return d.Kind == Agent || startsSubagents(d.Body) && (ChoosesModel(d.Body) || PluginAgent.MatchString(d.Body))
	})
}

// startsSubagents spares most documents the slower patterns.
func startsSubagents(text string) bool {
	return strings.Contains(text, "agent") || strings.Contains(text, "Agent") || strings.Contains(text, "Task")
}
