package dialect

import (
	"slices"

	"dshgen/generator/internal/frontmatter"
)

// readHeaderHooks adds the hooks in a document's header to the inventory. Where they do not run, it records that the
// document has lost them, as its text may still tell the user that it guards.
func (r *reader) readHeaderHooks(document *Document, header frontmatter.Fields) {
	for _, field := range header {
		if Fold(field.Key) != "hooks" || field.Text == "" && len(field.Fields) == 0 && !field.Partial {
			continue
		}
		lapse := func(reason, hint string) {
			r.inventory.Unenforced = append(r.inventory.Unenforced, Restriction{Key: field.Key, Path: document.Path, At: field.At, Reason: reason, Hint: hint})
		}
		switch events, readable := field.JSON(); {
		case !readable:
			lapse("it is not a mapping from events to hooks", "write it as in hooks.json, in YAML without aliases")
		case document.Kind == Instruction:
			lapse("only a skill, a command or an agent can have hooks", enforceInHostCode)
		case !slices.Contains(r.spec.Hooks.Value.Also, InHeaders):
			lapse("the spec does not turn on the hooks in headers", "add "+InHeaders+" to hooks.also")
		default:
			r.readEvents(Hook{Owner: document.Path, At: field.At}, value{raw: events, file: document.Path})
			document.Dropped = slices.DeleteFunc(document.Dropped, func(dropped Dropped) bool { return dropped.Key == field.Key })
		}
	}
}
