package dialect

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

var qualifiedName = regexp.MustCompile("(?:^|[\\s(`\"'*])(/?)([a-z][\\w-]*):([a-z][\\w:-]*\\w|[a-z])")

// qualifiedNames tries the pattern only on words with a colon, as it is slow on a whole text.
func qualifiedNames(text string) (matches [][]string) {
	for word := range strings.FieldsSeq(text) {
		if strings.Contains(word, ":") {
			matches = append(matches, qualifiedName.FindAllStringSubmatch(word, -1)...)
		}
	}
	return matches
}

// inferName names a plugin that has no manifest. The source host would take the name of its folder, which a copy may
// not keep, so the name is the one by which its text calls its own documents, and no others.
func (r *reader) inferName() {
	if r.manifest.exists() || r.base != "" {
		return
	}
	isOwn := map[string]bool{}
	for _, document := range r.inventory.Documents {
		for _, name := range document.Upstream {
			isOwn[name] = true
		}
	}
	uses, strangers := map[string]int{}, map[string]bool{}
	for _, document := range r.inventory.Documents {
		for _, match := range qualifiedNames(document.Body) {
			isCall, prefix, name := match[1] != "", match[2], match[3]
			switch {
			case isOwn[prefix+":"+name]: // A command in a subfolder.
			case !isOwn[name]:
				strangers[prefix] = strangers[prefix] || isCall
			case isCall || prefix == r.spec.Name || prefix == path.Base(r.source.Dir):
				uses[prefix]++
			}
		}
	}
	most := 0
	for _, prefix := range slices.Sorted(maps.Keys(uses)) {
		if !strangers[prefix] && uses[prefix] > most {
			r.inventory.Plugin.Name, most = prefix, uses[prefix]
		}
	}
}
