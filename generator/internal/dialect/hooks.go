package dialect

import (
	"slices"
	"strconv"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/sourcehost"
)

// configurations returns the objects that declare hooks or servers: those that the manifest holds or names under key,
// and the first of the default files where the source host would read it too.
func (r *reader) configurations(key string, defaults []string, wanted bool) []value {
	var objects []value
	var files []string
	declared := r.manifest.all(key)
	for _, v := range declared {
		for _, item := range v.items() {
			if item.isObject() {
				objects = append(objects, item)
			} else {
				files = append(files, r.declaredPaths(key, item)...)
			}
		}
	}
	// An empty object is how a manifest turns the default file off.
	turnedOff := slices.ContainsFunc(objects, func(object value) bool { return len(object.members()) == 0 })
	if i := slices.IndexFunc(defaults, func(name string) bool { return has(r.files, name) }); i >= 0 && !slices.Contains(files, defaults[i]) {
		if len(declared) == 0 || r.host.Layout.Additive && !turnedOff {
			files = append(files, defaults[i])
		} else {
			r.skip(key, defaults[i], "the manifest puts its own "+key+" in the place of this file")
		}
	}
	slices.Sort(files)
	for _, name := range slices.Compact(files) {
		objects = append(objects, r.configuration(key, name, wanted))
	}
	return objects
}

// configuration reads one file. A broken one stops the build only if the spec wants what it holds.
func (r *reader) configuration(key, name string, wanted bool) value {
	if !hasExtension(name, []string{".json"}) {
		r.skip(key, name, "it is not a JSON file")
		return value{}
	}
	object, problems := readJSON(r.source.Plugin, name)
	for _, problem := range problems {
		if !wanted {
			problem.Severity = diag.Warning
		}
		r.problems.Add(problem)
		r.skip(key, name, problem.Message)
	}
	return object
}

func (r *reader) readHooks() {
	for _, events := range r.configurations("hooks", r.host.Layout.Hooks, r.spec.Hooks.On) {
		r.readEvents(Hook{}, events)
	}
}

// readEvents reads a mapping from events to their hooks, each of which starts as a copy of base.
func (r *reader) readEvents(base Hook, events value) {
	if wrapped := events.get("hooks"); wrapped.exists() {
		events = wrapped
	}
	if events.isList() && len(events.items()) > 0 {
		r.skipHook("hooks", base, events, "they are a list, and hosts read a mapping from events")
	}
	for _, event := range events.members() {
		if _, _, isEvent := r.host.Hooks.Find(event.key); event.isList() || event.isObject() || isEvent {
			r.readEvent(base, event)
		}
	}
}

// readEvent reads groups of handlers under a matcher, and Cursor's bare handlers.
func (r *reader) readEvent(hook Hook, event value) {
	hook.Event, hook.Type = event.key, sourcehost.TypeCommand
	for _, group := range event.items() {
		handlers := group.get("hooks")
		if !handlers.exists() {
			r.readHandler(hook, group)
			continue
		}
		for _, handler := range handlers.items() {
			r.readHandler(hook, group, handler)
		}
	}
}

// readHandler fills hook from the keys of its group, if it has one, and then its own.
func (r *reader) readHandler(hook Hook, levels ...value) {
	for _, level := range levels {
		hook.At = hook.placeOf(level)
		for _, member := range level.members() {
			if !hook.set(member) && r.spec.Hooks.On {
				r.problems.Add(diag.Warnf(diag.HookTimeout, hook.placeOf(member), "the timeout %s is not a positive number, so the default applies", member.raw).
					WithHint("write a number without a unit"))
			}
		}
	}
	if r.inventory.FormatOf(hook).TimeoutInMs {
		hook.TimeoutSeconds /= 1000
	}
	if hook.Type == sourcehost.TypeCommand && hook.Command == "" {
		r.skipHook(hook.Event+" hook", hook, levels[0], "it has no command")
		return
	}
	r.inventory.Hooks = append(r.inventory.Hooks, hook)
}

// skipHook lists hooks that cannot be read, and warns if the spec wants them.
func (r *reader) skipHook(what string, hook Hook, declared value, reason string) {
	r.skip(what, declared.file, reason)
	if events := r.spec.Hooks.Value.Events; r.spec.Hooks.On && (len(events) == 0 || slices.Contains(events, strings.TrimSuffix(what, " hook"))) {
		r.problems.Add(diag.Warnf(diag.HookLeftOff, hook.placeOf(declared), "%s left off: %s", what, reason).
			WithHint("mend the file upstream, or name the other events under hooks.events"))
	}
}

// placeOf is where a part of the hook is written. For a header, only the place of its hooks key is known.
func (h *Hook) placeOf(part value) diag.Pos {
	if h.Owner != "" {
		return h.At
	}
	return part.at()
}

// set reads one key. It reports false for a timeout that cannot be read.
func (h *Hook) set(member value) bool {
	switch key := strings.ToLower(member.key); {
	case member.key == "hooks", !member.exists() && key != "loop_limit": // A null loop_limit is no limit.
	case key == "matcher" && member.isString():
		h.Matcher = member.text()
	case key == "type":
		h.Type = member.text()
	case member.key == "command":
		h.Command = member.text()
	case key == "timeout":
		seconds, err := strconv.ParseFloat(strings.TrimSpace(member.text()), 64)
		readable := err == nil && seconds > 0
		if readable {
			h.TimeoutSeconds = seconds
		}
		return readable
	default:
		member.keep(&h.Options)
	}
	return true
}
