package recipe

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/privacy"
	"dshgen/generator/internal/source"
)

// largestUnshipped is the size above which a file that does not ship is kept by name only.
const largestUnshipped = 1 << 20

// settingsFile matches the files in which a source host's user declares hooks, servers and rules.
var settingsFile = regexp.MustCompile(`^(?:settings(?:\.local)?\.json|config\.toml|hooks\.json|\.?mcp\.json)$`)

// withoutPrivate drops the withheld files. Of those at the root it keeps the names, by which a build tells a source host's
// home from a plugin.
func (w *writer) withoutPrivate(from *source.Tree) *source.Tree {
	withheld := w.built.Withheld
	kept := &source.Tree{Label: from.Label, BadLinks: withheld.Public(w.built.Source).Plugin.BadLinks}
	for _, file := range from.Files {
		depth, isPublic := strings.Count(file.Path, "/"), withheld[file.Path] == ""
		isSettings := depth <= 1 && settingsFile.MatchString(path.Base(file.Path))
		// A file that only its content shows to be private would ship if it were kept empty.
		isKnownByName := withheld[file.Path] != privacy.Credentials || privacy.IsCredential(fileset.File{Path: file.Path})
		switch {
		case isPublic && !w.isDeadWeight(file), isSettings && w.withSettings:
			kept.Files = append(kept.Files, file)
		case isPublic, depth == 0 && isKnownByName:
			kept.Files, w.isExact = append(kept.Files, fileset.File{Path: file.Path}), false
		}
	}
	return kept
}

func (w *writer) isDeadWeight(file fileset.File) bool {
	if file.Size <= largestUnshipped {
		return false
	}
	_, ships := w.built.Payload.Find(file.Path)
	return !ships && !slices.ContainsFunc(w.built.Inventory.Documents, func(d dialect.Document) bool { return d.Path == file.Path })
}

// masked returns the file with a stand-in for each credential in it. label is what the build called the file.
func (w *writer) masked(file fileset.File, label string) (fileset.File, error) {
	keys := w.built.Secrets.Keys
	if len(keys) == 0 || file.Size > limit.DocumentBytes {
		return file, nil
	}
	data, err := file.Read()
	if err != nil {
		return file, err
	}
	w.isExact = false
	for i, key := range keys {
		if key.File == label || key.IsUnmistakable() {
			data = bytes.ReplaceAll(data, []byte(key.Value), standIn(key.Value, i))
		}
	}
	// A copy that is spelled with escapes is still there.
	if key, _ := keys.Find(bytes.NewReader(data)); key != nil {
		data = []byte(keys.Redact(string(data)))
	}
	file.Disk, file.Data, file.Size = "", data, int64(len(data))
	return file, nil
}

// tokenKind matches the start of a token that says who issued it.
var tokenKind = regexp.MustCompile(`^(?:(?:[a-z]{2,6}[-_]){1,2}|AKIA|AIza|eyJ)`)

// standIn has the shape of a credential and none of its letters or digits, so that a build takes it out as it did the real
// one. The number keeps two stand-ins apart.
func standIn(value string, number int) []byte {
	const shortestToken = 20
	text, start := []byte(value), 0
	if len(value) >= shortestToken {
		start = len(tokenKind.FindString(value))
	}
	for i := start; i < len(text); i++ {
		noise := sha256.Sum256(fmt.Append(nil, number, i))[0]
		for _, class := range [][2]byte{{'a', 'z'}, {'A', 'Z'}, {'0', '9'}} {
			if first, last := class[0], class[1]; first <= text[i] && text[i] <= last {
				text[i] = first + noise%(last-first+1)
			}
		}
	}
	return text
}
