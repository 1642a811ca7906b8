// Package pack writes a package's files as a folder and a tarball, whole or not at all.
package pack

import (
	"io/fs"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/output"
)

const excludeHint = "rename it, or leave it out with payload.exclude"

// Check reports paths that cannot be written, as errors, and paths that only some systems can hold, as warnings.
func Check(files fileset.Set) diag.List {
	var problems diag.List
	names := nameIndex{isFile: make(map[string]bool, len(files)), folded: make(map[string]string, len(files))}
	for _, file := range files {
		if reason := unwritable(file.Path); reason != "" {
			problems.Add(diag.Errorf(diag.PackPath, diag.Pos{}, "the package's path %q %s", file.Path, reason).WithHint(excludeHint))
			continue
		}
		for name, isFile := file.Path, true; name != "."; name, isFile = path.Dir(name), false {
			wasFile, known := names.isFile[name]
			if known && (wasFile || isFile) {
				problems.Add(diag.Errorf(diag.PackDuplicate, diag.Pos{}, "the package would have two things at %q", name).WithHint(excludeHint))
			}
			if known {
				break
			}
			problems.Add(names.add(name, isFile)...)
		}
	}
	return problems
}

// nameIndex holds the files and folders seen so far.
type nameIndex struct {
	isFile map[string]bool
	// folded finds a name by its folder and its own last part as macOS and Windows compare it.
	folded map[string]string
}

func (n nameIndex) add(name string, isFile bool) diag.List {
	var problems diag.List
	n.isFile[name] = isFile
	dir, base := path.Split(name)
	key := dir + strings.ToLower(norm.NFC.String(base))
	if other, taken := n.folded[key]; taken {
		problems.Add(diag.Warnf(diag.PackCaseCollision, diag.Pos{}, "%q and %q are one name on macOS or Windows", other, name).
			WithHint("rename one, or leave it out with payload.exclude"))
	}
	n.folded[key] = name
	if reason := unfitForWindows(base); reason != "" {
		problems.Add(diag.Warnf(diag.PackWindowsName, diag.Pos{}, "Windows cannot hold %q: %s", name, reason).WithHint(excludeHint))
	}
	return problems
}

// longestName is what common file systems allow for one part of a path, in bytes.
const longestName = 255

func unwritable(name string) string {
	switch {
	case !utf8.ValidString(name):
		return "is not UTF-8"
	case name == "." || !fs.ValidPath(name):
		return "is not a plain path inside the package"
	case strings.Contains(name, `\`):
		return "has a backslash, which installers and Windows take for a folder"
	case strings.ContainsFunc(name, unicode.IsControl):
		return "has a control character"
	case name == output.MarkerName:
		return "is the name of gen's own record"
	}
	for part := range strings.SplitSeq(name, "/") {
		if len(part) > longestName {
			return "has a part of more than 255 bytes"
		}
	}
	return ""
}

func unfitForWindows(base string) string {
	stem, _, _ := strings.Cut(base, ".")
	switch {
	case strings.ContainsAny(base, `<>:"|?*`):
		return `a name cannot have any of < > : " | ? *`
	case strings.HasSuffix(base, ".") || strings.HasSuffix(base, " "):
		return "a name cannot end in a dot or a space"
	case isDevice(strings.ToUpper(strings.TrimRight(stem, " "))):
		return stem + " is the name of a device"
	}
	return ""
}

func isDevice(stem string) bool {
	switch stem {
	case "CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$":
		return true
	}
	if !strings.HasPrefix(stem, "COM") && !strings.HasPrefix(stem, "LPT") {
		return false
	}
	return utf8.RuneCountInString(stem) == 4 && strings.ContainsAny(stem[3:], "123456789¹²³")
}
