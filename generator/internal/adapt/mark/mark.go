// Package mark puts placeholders (marks) in a text for values that are known only once a package is installed. A mark
// starts with a zero byte, which no decoded text holds, so upstream's text can never pose as one.
package mark

import (
	"fmt"
	"regexp"
	"strings"

	"dshgen/generator/internal/placeholder"
)

const (
	// Lead starts every mark.
	Lead = "\x00"
	// Package is the installed package's folder, and Payload the payload's.
	Package = Lead + "\x01"
	Payload = Package + "/payload"
	// Workspace and Data are written as folders of the package, so that they are quoted as its paths are.
	Workspace = Package + "/workspace"
	Data      = Package + "/data"

	// Input is what the user typed after a name.
	Input   = named + "input" + nameEnd
	Session = named + "session" + nameEnd
	Effort  = named + "effort" + nameEnd
	// ShellLine and Mention are what a rule puts in place of the characters that starts one. Package expand finds their
	// ends.
	ShellLine = named + "shell-line" + nameEnd
	Mention   = named + "mention" + nameEnd
	// Run or Search starts a shell command, and File a path; End closes each. Search is for a command such as grep, which
	// may exit with 1.
	Run    = named + "run" + nameEnd
	Search = named + "search" + nameEnd
	File   = named + "file" + nameEnd
	End    = named + "end" + nameEnd

	inDoubleQuotes = Lead + "\x03"
	inSingleQuotes = Lead + "\x04"
	// Between named and nameEnd stands the text of a placeholder.
	named   = Lead + "\x06"
	nameEnd = "\x07"
)

var (
	pattern = regexp.MustCompile(`\x00(?:[\x01\x03\x04](?:/workspace|/data)?|\x06[^\x07]*\x07)`)
	input   = regexp.MustCompile(`\x00\x06(input|word-\d+)(?:-[a-z]+)?(=[^\x07]*)?\x07`)
	block   = regexp.MustCompile(`(?s)\x00\x06(run|search|file)\x07(.*?)\x00\x06end\x07`)
)

// Word is one word of the input, counted from 0. spelling is how upstream wrote it, after the $.
func Word(index int, spelling string) string {
	return fmt.Sprintf("%sword-%d=%s%s", named, index, spelling, nameEnd)
}

// Path is the installed place of a payload file or folder.
func Path(file string) string {
	if file == "" || file == "." {
		return Payload
	}
	return Payload + "/" + file
}

// HasInput reports whether text places the input, or a word of it.
func HasInput(text string) bool { return input.MatchString(text) }

// WholeLength returns the length of the longest start of text that ends inside no mark, shell line or mention.
func WholeLength(text string, limit int) int {
	for _, spans := range [][][]int{block.FindAllStringIndex(text, -1), pattern.FindAllStringIndex(text, -1)} {
		for _, span := range spans {
			if span[0] < limit && limit < span[1] {
				return span[0]
			}
		}
	}
	return limit
}

// parts gives the name of what a mark stands for, and the quoting of a folder.
func parts(mark string) (name, quoting string) {
	if name, ok := strings.CutPrefix(mark, named); ok {
		return strings.TrimSuffix(name, nameEnd), ""
	}
	if name = strings.TrimPrefix(mark[len(Package):], "/"); name == "" {
		name = "root"
	}
	return name, map[string]string{inDoubleQuotes: "-dq", inSingleQuotes: "-sq"}[mark[:len(Package)]]
}

// ForRuntime returns text with the placeholders that the runtime fills in.
func ForRuntime(text string) string {
	if text = placeholder.Escape(text); !strings.Contains(text, Lead) {
		return text
	}
	return pattern.ReplaceAllStringFunc(text, func(mark string) string {
		name, quoting := parts(mark)
		return placeholder.Named(name + quoting)
	})
}

// ForDisk returns text that the model reads as it is. Folders are shell variables, named after the one that holds the
// payload's folder, and what the runtime would have done is left to the model.
func ForDisk(text, rootVariable string) string {
	if !strings.Contains(text, Lead) {
		return text
	}
	if strings.Contains(text, named) {
		text = leaveToModel(text)
	}
	prefix := strings.TrimSuffix(rootVariable, "ROOT")
	for _, folder := range []struct{ below, variable, tail string }{
		{"/payload", rootVariable, ""}, {"/workspace", prefix + "WORKSPACE", ""}, {"/data", prefix + "DATA", ""}, {"", rootVariable, "/.."},
	} {
		plain := "${" + folder.variable + "}"
		text = strings.ReplaceAll(text, Package+folder.below, plain+folder.tail)
		text = strings.ReplaceAll(text, inDoubleQuotes+folder.below, plain+folder.tail)
		text = strings.ReplaceAll(text, inSingleQuotes+folder.below, `'"`+plain+`"'`+folder.tail)
	}
	return text
}

// leaveToModel puts words in place of the marks that are not folders.
func leaveToModel(text string) string {
	text = block.ReplaceAllStringFunc(text, func(whole string) string {
		found := block.FindStringSubmatch(whole)
		if found[1] == "file" {
			return ToRead + found[2]
		}
		return LeftToModel(found[2])
	})
	text = setting.ReplaceAllString(text, settingInWords)
	text = input.ReplaceAllStringFunc(text, func(mark string) string {
		if spelling := input.FindStringSubmatch(mark)[2]; spelling != "" {
			return "$" + spelling[1:]
		}
		return "<arguments>"
	})
	return strings.ReplaceAll(strings.ReplaceAll(text, Session, "${DSH_SESSION_ID}"), Effort, "<effort>")
}

// ToRun and ToRead stand before a command or a file that is left to the model.
const (
	ToRun  = "(run first) "
	ToRead = "(read first) "
)

// LeftToModel writes a shell line that the package does not run.
func LeftToModel(command string) string {
	if strings.ContainsAny(command, "\n`") {
		return strings.TrimSpace(ToRun) + "\n```bash\n" + command + "\n```"
	}
	return ToRun + "`" + command + "`"
}

// ForPeople returns text for a message or a diff.
func ForPeople(text string) string {
	return pattern.ReplaceAllStringFunc(setting.ReplaceAllString(text, settingInWords), func(mark string) string {
		if found := input.FindStringSubmatch(mark); found != nil {
			return "<" + strings.Replace(found[1], "-", " ", 1) + ">"
		}
		switch name, _ := parts(mark); name {
		case "root":
			return "<package>"
		case "run", "search":
			return "<output of "
		case "file":
			return "<content of "
		case "end":
			return ">"
		default:
			return "<" + name + ">"
		}
	})
}
