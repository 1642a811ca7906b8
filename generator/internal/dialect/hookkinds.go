package dialect

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"dshgen/generator/internal/sourcehost"
	"dshgen/generator/internal/spec"
)

// InHeaders is the entry of hooks.also that turns on the hooks in the headers of documents.
const InHeaders = "headers"

// WithSettings is the entry that turns on the hooks whose command names a setting. gen's first release left those off.
const WithSettings = "settings"

// FormatOf says how a hook is to be read.
func (inv *Inventory) FormatOf(hook Hook) sourcehost.Hooks {
	if hook.Owner != "" {
		return sourcehost.HeaderHooks
	}
	return inv.Host().Hooks
}

// Deselection says why the spec leaves a hook out on purpose, or is empty.
func (h Hook) Deselection(s *spec.Spec) string {
	selection := s.Hooks.Value
	switch {
	case !s.Hooks.On:
		return "the spec does not turn hooks on"
	case len(selection.Events) > 0 && !slices.Contains(selection.Events, h.Event):
		return "hooks.events does not list it"
	case slices.ContainsFunc(selection.Exclude, func(text string) bool { return strings.Contains(h.Label(), text) }):
		return "hooks.exclude leaves it out"
	}
	return ""
}

// MissingOptIns lists the entries of hooks.also that a hook needs and the spec lacks.
func (inv *Inventory) MissingOptIns(s *spec.Spec, hook Hook) []string {
	return slices.DeleteFunc(inv.optInsOf(hook), func(entry string) bool { return slices.Contains(s.Hooks.Value.Also, entry) })
}

// optInsOf lists the entries that hooks.also must have for a hook to run.
func (inv *Inventory) optInsOf(hook Hook) (entries []string) {
	form, event, _ := inv.FormatOf(hook).Find(hook.Event)
	if event.OptIn {
		entries = append(entries, hook.Event)
	}
	if slices.Contains(form.Types, hook.Type) {
		entries = append(entries, hook.Type)
	}
	if hook.Owner != "" {
		entries = append(entries, InHeaders)
	}
	if namespace := inv.Host().Settings.Namespace; namespace != "" && strings.Contains(hook.Label(), "${"+namespace) {
		entries = append(entries, WithSettings)
	}
	return entries
}

// HookOptIns lists the entries of hooks.also that turn on all of the plugin's hooks.
func (inv *Inventory) HookOptIns() (entries []string) {
	for _, hook := range inv.Hooks {
		entries = append(entries, inv.optInsOf(hook)...)
	}
	slices.Sort(entries)
	return slices.Compact(entries)
}

// HooksLine is the line of a spec that turns hooks on, with these entries in hooks.also.
func HooksLine(optIns []string) string {
	if len(optIns) == 0 {
		return "hooks: true"
	}
	return "hooks: {also: [" + strings.Join(optIns, ", ") + "]}"
}

// Option gives an option that is a text, or "".
func (h Hook) Option(key string) (text string) {
	_ = json.Unmarshal(h.Options[key], &text) // Any other value counts as absent.
	return text
}

// Label says on one line what a hook does: its command, its address, its tool or the start of its prompt.
func (h Hook) Label() string {
	switch h.Type {
	case sourcehost.TypeHTTP:
		return "POST " + PublicAddress(h.Option("url"))
	case sourcehost.TypeServerTool:
		return h.Type + ": " + h.Option("tool") + " of " + h.Option("server")
	case sourcehost.TypePrompt, sourcehost.TypeAgent:
		const longest = 80
		text := []rune(strings.Join(strings.Fields(h.Option("prompt")), " "))
		if len(text) > longest {
			text = append(text[:longest-1], '…')
		}
		return h.Type + ": " + string(text)
	}
	var args []string
	_ = json.Unmarshal(h.Options["args"], &args) // Bad args are reported where the hook is read.
	return strings.Join(strings.Fields(h.Command+" "+strings.Join(args, " ")), " ")
}

// PublicAddress is a URL without its login and its query, where credentials are often put.
func PublicAddress(address string) string {
	address, _, _ = strings.Cut(address, "?")
	if link, err := url.Parse(address); err == nil && link.User != nil {
		link.User = nil
		return link.String()
	}
	return address
}
