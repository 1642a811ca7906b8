package markdown

import (
	"path"
	"slices"
	"strings"
)

// IsFile reports whether a file's name marks it as Markdown.
func IsFile(name string) bool {
	return slices.Contains([]string{".md", ".mdc", ".mdx", ".markdown"}, strings.ToLower(path.Ext(name)))
}
