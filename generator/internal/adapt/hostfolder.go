package adapt

import (
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/sourcehost"
)

// hostEntries are what the source hosts themselves read or write in their folders, less any extension. Anything else
// there is a plugin's own state: a file like any other, which works in DSH as it did in the source host.
var hostEntries = strings.Fields(`agents auth backups cache claude commands config credentials debug extensions file-history gemini history
	hooks ide keybindings mcp memory output-styles plans plugins policies projects prompts rules session-env sessions settings
	shell-snapshots skills skills-cursor stats-cache statsig tasks teams tmp todos workflows`)

// nextStep is the name after a folder, in a path or in a call that joins one.
var nextStep = regexp.MustCompile(`^(?:[}"']?/["']?|["']\)? ?[,/] ?f?["'])([\w.*\\-]*[\w*])`)

// folderUse is a mention of a source host's folder, such as .claude.
type folderUse struct {
	// entry is the name in it that the text goes on to, or "".
	folder, entry string
	// onlyNamed marks a project's folder that is all of a code span, so that no command or path uses it.
	onlyNamed bool
}

// folderUseAt reads what a built-in check found. It is the zero value for anything but a source host's folder.
func folderUseAt(text string, start, end int) folderUse {
	use := folderUse{folder: text[start:end]}
	if !slices.ContainsFunc(sourcehost.All(), func(h *sourcehost.Host) bool { return h.Layout.Project == use.folder }) {
		return folderUse{}
	}
	if step := nextStep.FindStringSubmatch(text[end:min(len(text), end+200)]); step != nil {
		use.entry = step[1]
		// Hooks keep what they remember there, and no source host reads it.
		if use.entry == "hooks" && strings.HasPrefix(text[end+len(step[0]):], "/state") {
			use.entry += "/state"
		}
	} else {
		use.onlyNamed = strings.HasSuffix(text[:start], "`") && strings.HasPrefix(strings.TrimPrefix(text[end:], "/"), "`")
	}
	return use
}

func (u folderUse) stem() string {
	stem, _, _ := strings.Cut(strings.TrimPrefix(strings.ToLower(u.entry), "."), ".")
	return stem
}

func (u folderUse) isOwnState() bool {
	return strings.Trim(u.entry, `*\`) != "" && !slices.Contains(hostEntries, u.stem())
}

// weighFolders keeps the mentions of a source host's folder that will not work in DSH, and says why. documents are the
// adapted ones.
func (a *adapter) weighFolders(findings []finding, documents []Document) (kept []finding) {
	holdsState, inScripts := map[string]bool{}, map[string]bool{}
	for _, found := range findings {
		holdsState[found.use.folder] = holdsState[found.use.folder] || found.use.isOwnState()
		inScripts[found.use.folder] = inScripts[found.use.folder] || found.inScript
	}
	for _, found := range findings {
		use := found.use
		switch {
		case use.folder == "":
		case use.isOwnState() && found.inScript && a.wasMoved(use, documents):
			found.message = "this script keeps " + use.folder + "/" + use.entry + " where it was, and a rule has moved it in the text"
			found.hint = "keep the text's path too, with a rule whose replace is <<0>>, or take paths out of adapt.use"
		case use.isOwnState(), use.entry == "" && holdsState[use.folder], use.onlyNamed && !found.inScript:
			continue
		case use.stem() == "skills" && !found.inScript:
			continue // A note of the common set says where DSH keeps skills.
		case use.entry != "":
			found.message += "; " + use.entry + " is that host's own"
		case !inScripts[use.folder] && !a.Spec.Hooks.On && !a.Spec.MCP.On:
			found.hint = "add paths to adapt.use, to move it to .dsh; or " + found.hint
		}
		kept = append(kept, found)
	}
	return kept
}

// wasMoved reports that upstream's documents name a plugin's state, and the adapted ones no longer do.
func (a *adapter) wasMoved(state folderUse, adapted []Document) bool {
	// Scripts and text write the changing part of a name in different ways.
	name := state.folder + "/" + state.entry[:strings.IndexAny(state.entry+"*", `*\`)]
	return slices.ContainsFunc(a.Inventory.Documents, func(d dialect.Document) bool { return strings.Contains(d.Body, name) }) &&
		!slices.ContainsFunc(adapted, func(d Document) bool { return strings.Contains(d.Text, name) })
}
