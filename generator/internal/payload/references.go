package payload

import (
	"maps"
	"slices"
	"strings"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/parallel"
	"dshgen/generator/internal/reference"
)

// referenceIndex is the content of REFERENCE-INDEX.json. Paths in it are relative to the payload.
type referenceIndex struct {
	Format int          `json:"format"`
	Files  []references `json:"files"`
}

// references are the paths that one Markdown file names.
type references struct {
	Path string `json:"path"`
	// Resolved maps a path as written to the file or folder that it means.
	Resolved map[string]string `json:"resolved,omitempty"`
	// Missing holds the link targets that the payload lacks. A bare word that names no file is not
	// listed: most often it names one in the user's project.
	Missing []string `json:"missing,omitempty"`
}

func newReferenceIndex(shipped fileset.Set) referenceIndex {
	found := parallel.Map(shipped, func(file fileset.File) references {
		if !markdown.IsFile(file.Path) || file.Size > limit.DocumentBytes {
			return references{}
		}
		return referencesOf(file, shipped)
	})
	found = slices.DeleteFunc(found, func(file references) bool { return len(file.Resolved)+len(file.Missing) == 0 })
	return referenceIndex{Format: 1, Files: found}
}

func referencesOf(file fileset.File, shipped fileset.Set) references {
	var text string
	if err := file.Lend(func(data []byte) { text = string(data) }); err != nil {
		return references{} // The hashing step has already reported the error.
	}
	found := references{Path: file.Path, Resolved: map[string]string{}}
	bases := reference.Bases(file.Path)
	// isLink has each distinct path, and says whether any use of it is a link.
	isLink := map[string]bool{}
	for _, named := range reference.Find(text) {
		isLink[named.Path] = isLink[named.Path] || named.Link
	}
	for _, written := range slices.Sorted(maps.Keys(isLink)) {
		// Cloning the substrings frees the file's text, which would otherwise stay in memory.
		if target, _, ok := reference.Resolve(shipped, written, bases...); ok {
			found.Resolved[strings.Clone(written)] = strings.Clone(target)
		} else if isLink[written] {
			found.Missing = append(found.Missing, strings.Clone(written))
		}
	}
	return found
}
