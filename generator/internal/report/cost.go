package report

import (
	"strings"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/promise"
)

// catalogCut is the number of characters to which DSH cuts a description.
const catalogCut = 500

// cost is what a package adds to every request.
type cost struct {
	CatalogEntries, CatalogBytes, SectionBytes int
}

func costOf(documents []adapt.Document, promises promise.List) cost {
	var c cost
	for _, d := range documents {
		if d.ModelInvocable {
			description := []rune(strings.Join(strings.Fields(d.Description), " "))
			c.CatalogEntries++
			c.CatalogBytes += len("- `" + d.Name + "`: " + string(description[:min(len(description), catalogCut)]) + "\n")
		}
	}
	for _, section := range promises.Sections {
		c.SectionBytes += len(section.Text)
	}
	return c
}
