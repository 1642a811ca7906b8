package dialect

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/sourcehost"
	"dshgen/generator/internal/spec"
)

// Permission is one entry of the spec's permissions. It has either Tools, a Command, a Domain or a Glob.
type Permission struct {
	// Rule is the entry as written.
	Rule string
	Ask  bool
	// Tools are DSH's names. In them, in Command and in Domain, * is any text.
	Tools           []string
	Command, Domain string
	// Glob matches paths below Folder. A relative Folder starts from the project and, unless Rooted, also from the
	// agent's current folder.
	Folder, Glob string
	Rooted       bool
	// WritesOnly leaves the paths free to be read.
	WritesOnly bool
}

var permissionRule = regexp.MustCompile(`(?s)^([\w*.:-]+)(?:\((.*)\))?$`)

// readPermissions reads the spec's rules, and records those that cannot be enforced in full.
func (r *reader) readPermissions() {
	guardsFiles := false
	for _, list := range []struct {
		key   string
		rules []string
	}{{"deny", r.spec.Permissions.Deny}, {"ask", r.spec.Permissions.Ask}} {
		for i, rule := range list.rules {
			permission, err := r.readPermission(strings.TrimSpace(rule))
			if err != nil {
				r.lapse(rule, spec.FileName, r.spec.ValueAt("permissions", list.key, i), err.Error(), "write the rule in another form")
				continue
			}
			permission.Rule, permission.Ask = rule, list.key == "ask"
			guardsFiles = guardsFiles || permission.Glob != ""
			r.inventory.Permissions = append(r.inventory.Permissions, permission)
		}
	}
	deniesShell := func(p Permission) bool { return !p.Ask && slices.Contains(p.Tools, dsh.ToolBash) }
	if guardsFiles && !slices.ContainsFunc(r.inventory.Permissions, deniesShell) {
		r.lapse("inside a program, a rule for files", spec.FileName, r.spec.At("permissions"),
			"a shell command is judged by its words, so a script, git or a path in a variable can still open them", "deny Bash too, or keep the files out of DSH's reach")
	}
}

func (r *reader) readPermission(rule string) (Permission, error) {
	parts := permissionRule.FindStringSubmatch(rule)
	if parts == nil {
		return Permission{}, errors.New("it is neither Tool nor Tool(limit)")
	}
	name, limit := parts[1], strings.TrimSpace(parts[2])
	isWhole := limit == "" || limit == "*"
	switch tool := Fold(name); {
	case tool == "read" && isWhole:
		return pathPermission("//**", false)
	case isWhole:
		return r.toolPermission(name)
	case tool == "bash", tool == "powershell":
		if start, isPrefix := strings.CutSuffix(limit, ":*"); isPrefix {
			limit = start + " *"
		}
		return Permission{Command: limit}, nil
	case tool == "webfetch" && strings.HasPrefix(limit, "domain:"):
		return Permission{Domain: strings.ToLower(strings.TrimSpace(strings.TrimPrefix(limit, "domain:")))}, nil
	case slices.Contains([]string{"read", "grep", "glob"}, tool):
		return pathPermission(limit, false)
	case slices.Contains([]string{"edit", "write", "multiedit", "notebookedit"}, tool):
		return pathPermission(limit, true)
	}
	return Permission{}, errors.New("only a path, a command or a domain can limit a rule")
}

func (r *reader) toolPermission(name string) (Permission, error) {
	if pattern, ok := r.inventory.ServerToolPattern(name); ok {
		tools := []string{pattern}
		// gen import puts the plugin's name before a server's where two plugins have the same one.
		if rest, ofPlugin := strings.CutPrefix(name, "mcp__plugin_"); ofPlugin {
			plugin, _, _ := strings.Cut(rest, "_")
			tools = append(tools, strings.Replace(pattern, "mcp__", "mcp__"+Slug(plugin)+"-", 1))
		}
		return Permission{Tools: tools}, nil
	}
	// The name may be DSH's own, or that of another plugin's tool.
	tools, isKnown := []string{name}, strings.Contains(name, "*") || name == strings.ToLower(name)
	for _, tool := range sourcehost.Claude.Tools {
		if matches, _ := path.Match(Fold(name), Fold(tool.Upstream)); matches {
			isKnown = true
			if !tool.Narrower {
				tools = append(tools, tool.DSH...)
			}
		}
	}
	if !isKnown {
		return Permission{}, errors.New("DSH has no tool of that name")
	}
	if slices.Contains(tools, dsh.ToolBash) {
		tools = append(tools, dsh.ToolPwsh, dsh.ToolTerminalOpen, dsh.ToolTerminalSend)
	}
	if slices.Contains(tools, dsh.ToolWrite) || slices.Contains(tools, dsh.ToolEdit) {
		tools = append(tools, dsh.ToolWrite, dsh.ToolApplyPatch, dsh.ToolStrReplaceEditor)
	}
	return Permission{Tools: slices.Compact(slices.Sorted(slices.Values(tools)))}, nil
}

// pathPermission reads a path as Claude Code does: //a is absolute, ~/a is in the user's home, /a is at the top of the
// project, and a bare name is at any depth.
func pathPermission(pattern string, writesOnly bool) (Permission, error) {
	permission := Permission{WritesOnly: writesOnly}
	pattern = strings.TrimSuffix(pattern, "/")
	switch bare := strings.TrimPrefix(pattern, "./"); {
	case strings.HasPrefix(pattern, "!"):
		return permission, errors.New("the package makes no exception to another rule, so that rule holds for these files too")
	case strings.HasPrefix(pattern, "//"):
		pattern = pattern[1:]
	case pattern == "~", pattern == "":
		pattern = path.Join(pattern, "**")
	case strings.HasPrefix(pattern, "~/"):
	case strings.HasPrefix(pattern, "/"):
		pattern, permission.Rooted = pattern[1:], true
	case bare != "." && !strings.HasPrefix(bare, "..") && !strings.Contains(strings.TrimSuffix(bare, "/**"), "/"):
		pattern = "**/" + bare
	}
	if !doublestar.ValidatePattern(pattern) {
		return permission, errors.New("its path is not a valid pattern")
	}
	permission.Folder, permission.Glob = doublestar.SplitPattern(path.Clean(pattern))
	return permission, nil
}
