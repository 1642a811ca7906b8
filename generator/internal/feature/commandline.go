package feature

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/fileset"
)

// ScriptEnding matches the name of a file that a command line would run.
var ScriptEnding = regexp.MustCompile(`\.(?:[cm]?[jt]s|py|rb|sh|bash|cmd)$`)

// VariablePattern matches $NAME, ${NAME} and ${NAME:-default}.
func VariablePattern(names []string) string {
	choice := "(?:" + strings.Join(names, "|") + ")"
	return `\$(?:\{` + choice + `(?::?-[^{}]*)?\}|` + choice + `\b)`
}

// PayloadReference matches a path below one of the root variables. Its group is the path.
func PayloadReference(roots []string) *regexp.Regexp {
	return regexp.MustCompile(VariablePattern(roots) + `["']?/([^\s"';&|<>()]+)`)
}

// MissingScript returns the first program or script that a command's words name in the payload, but that does not ship.
// It ignores other paths, as the script may create them.
func (in *Input) MissingScript(words, roots []string) string {
	line := strings.Join(words, " ")
	for _, at := range PayloadReference(roots).FindAllStringSubmatchIndex(line, -1) {
		name, leads := path.Clean(line[at[2]:at[3]]), at[0] <= 1
		if strings.ContainsAny(name, "$*?`\\") || !leads && !ScriptEnding.MatchString(name) {
			continue
		}
		// A name with a space in it may have been cut at the space.
		if !slices.ContainsFunc(in.Payload, func(file fileset.File) bool { return file.Path == name || strings.HasPrefix(file.Path, name+" ") }) {
			return name
		}
	}
	return ""
}
