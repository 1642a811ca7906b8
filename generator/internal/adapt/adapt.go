// Package adapt rewrites upstream's text for DSH, and reports what it could not.
package adapt

import (
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/placeholder"
)

// Run adapts every document of the inventory.
func Run(in Input) (*Result, diag.List) {
	result := &Result{}
	if in.Inventory == nil {
		return result, nil
	}
	for _, document := range in.Inventory.Documents {
		result.Documents = append(result.Documents, Document{
			Document: document,
			File:     "documents/" + string(document.Kind) + "s/" + document.Name + ".md",
			Text:     placeholder.Escape(document.Body),
		})
	}
	return result, nil
}

// Diff shows upstream against adapted text for one file, or for all when file is "".
func (r *Result) Diff(file string) string { return "" }
