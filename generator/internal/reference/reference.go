// Package reference finds the relative paths that a Markdown text names, and the files they mean.
package reference

import (
	"net/url"
	"path"
	"sort"
	"strings"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/markdown"
)

// Reference is a relative path in a text.
type Reference struct {
	// Path is as written, without any fragment and percent escapes.
	Path string
	// Offset is in bytes from the start of the text.
	Offset int
	// Link is true for a link's target, which must be a path, and false for a word that only looks like one.
	Link bool
}

// Find returns the references of a Markdown text, in order.
func Find(text string) []Reference { return In(markdown.Parse(text)) }

// In is Find for a text that is already parsed.
// Outside links, a reference is a word with a file extension, or a folder that ends in a slash.
func In(layout *markdown.Layout) []Reference {
	var found []Reference
	from := 0
	for _, span := range layout.Spans {
		if span.Region != markdown.Link {
			continue
		}
		found = appendWords(found, layout, from, span.Start)
		if target, ok := linkPath(layout.Text[span.Start:span.End]); ok {
			found = append(found, Reference{Path: target, Offset: span.Start, Link: true})
		}
		from = span.End
	}
	return appendWords(found, layout, from, len(layout.Text))
}

func linkPath(target string) (string, bool) {
	if i := strings.IndexAny(target, "#?"); i >= 0 {
		target = target[:i]
	}
	if decoded, err := url.PathUnescape(target); err == nil {
		target = decoded
	}
	isRelative := target != "" && target[0] != '/' && target[0] != '~' && !strings.ContainsAny(target, ":$<>{}[]*\x00")
	return target, isRelative && strings.ContainsAny(target, "./") && strings.Trim(target, ".") != ""
}

func appendWords(found []Reference, layout *markdown.Layout, from, to int) []Reference {
	text := layout.Text
	for from < to {
		// Every reference has a dot or a slash, and most words have neither.
		i := IndexDotOrSlash(text[from:to])
		if i < 0 {
			break
		}
		start := from + i
		for start > from && isPathByte(text[start-1]) {
			start--
		}
		word := text[start : start+PathLength(text[start:to])]
		if word != "" && looksLikePath(word) && standsAlone(text, start, start+len(word)) {
			if _, inURL := layout.URLAt(start); !inURL {
				found = append(found, Reference{Path: word, Offset: start})
			}
		}
		for from += i; from < to && isPathByte(text[from]); {
			from++
		}
	}
	return found
}

// IndexDotOrSlash is strings.IndexAny for the two bytes, without its cost at each call.
func IndexDotOrSlash(text string) int {
	for i := range len(text) {
		if text[i] == '.' || text[i] == '/' {
			return i
		}
	}
	return -1
}

// PathLength returns the length of the path that text starts with, less a sentence's full stop.
// Such a path has only ASCII letters, digits and "_-./", so it needs no escape in a shell.
func PathLength(text string) int {
	end := 0
	for end < min(len(text), longestPath) && isPathByte(text[end]) {
		end++
	}
	if strings.HasSuffix(text[:end], "/..") {
		return end
	}
	return len(strings.TrimRight(text[:end], "."))
}

const longestPath = 512

func isPathByte(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || c == '/' || c == '.' || c == '-' || c == '_'
}

func looksLikePath(word string) bool {
	if word[0] == '/' || word[0] == '-' {
		return false
	}
	if strings.HasSuffix(word, "/") {
		return strings.Trim(word, "./") != ""
	}
	extension := path.Ext(word)
	if len(extension) < 2 || len(extension) > 9 || extension[1] < 'a' || extension[1] > 'z' {
		return false
	}
	// One letter after a dot is more often "e.g" or "i.e" than a C file.
	return len(extension) > 2 && len(word) > len(extension) || strings.Contains(word, "/")
}

// standsAlone rejects the literal part of a pattern or a template, such as "runs/<id>/log.md".
func standsAlone(text string, start, end int) bool {
	if start > 0 && strings.IndexByte("$~}>]\\@%\x00", text[start-1]) >= 0 {
		return false
	}
	if start > 0 && text[start-1] == '*' && !strings.HasSuffix(text[:start], "**") {
		return false
	}
	return end == len(text) || strings.IndexByte("$<{[(", text[end]) < 0 && (text[end] != '*' || text[end-1] != '/')
}

// Resolve looks for a path under each base folder in turn, and returns the first file or folder
// that files has, with the base that gave it. The root is "".
func Resolve(files fileset.Set, relative string, bases ...string) (target, base string, ok bool) {
	for _, base := range bases {
		target := path.Join(base, relative)
		if holds(files, target) {
			return target, base, true
		}
	}
	return "", "", false
}

// holds reports whether files has a file or a folder at target. Most targets are the prefix of no path, which one
// search shows.
func holds(files fileset.Set, target string) bool {
	i := sort.Search(len(files), func(i int) bool { return files[i].Path >= target })
	if target != "." && (i == len(files) || !strings.HasPrefix(files[i].Path, target)) {
		return false
	}
	return target == "." || files[i].Path == target || len(files.Under(target)) > 0
}

// Bases lists what a file's references may be relative to: its own folder, then each one above it.
func Bases(file string) []string {
	var bases []string
	for dir := path.Dir(file); dir != "." && dir != "/"; dir = path.Dir(dir) {
		bases = append(bases, dir)
	}
	return append(bases, "")
}
