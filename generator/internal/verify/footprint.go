package verify

import (
	"slices"
	"strings"

	"dshgen/generator/internal/placeholder"
	"dshgen/generator/internal/promise"
)

// Footprint is what a plugin adds to every request to the model, with its default settings.
type Footprint struct {
	// Skills are those in the model's catalog.
	Skills int `json:"skills"`
	Tools  int `json:"tools"`
	// Sections are its texts in the system prompt.
	Sections int `json:"sections"`
	// Bytes is the size of all three. What hooks add to a session is not counted.
	Bytes int `json:"bytes"`
}

// footprint measures the plugin's share of the requests that DSH sent. It is nil if DSH sent none.
func (t *trial) footprint() *Footprint {
	if t.seen == nil || t.promises == nil && t.found == nil {
		return nil
	}
	var skills, sections []string
	if t.promises == nil {
		skills, sections = t.found.Skills, t.found.Prompt
	} else {
		for _, skill := range t.promises.Skills {
			skills = append(skills, skill.Name)
		}
		for _, section := range t.promises.Sections {
			sections = append(sections, strings.Join(placeholder.Known(section.Text, placeholder.Values{Root: t.root}), ""))
		}
	}
	size := &Footprint{Sections: len(sections), Bytes: len(strings.Join(sections, ""))}
	for name, description := range t.seen.request.Catalog() {
		if slices.Contains(skills, name) {
			size.Skills++
			size.Bytes += len(name) + len(description)
		}
	}
	// A server's tools may come after the first request.
	counted := map[string]bool{}
	for _, request := range t.dsh.Requests() {
		for _, tool := range request.Tools {
			if !counted[tool.Name] && t.ownsTool(tool.Name) {
				counted[tool.Name] = true
				size.Tools++
				size.Bytes += len(tool.Name) + len(tool.Description) + len(tool.Parameters)
			}
		}
	}
	return size
}

func (t *trial) ownsTool(name string) bool {
	if t.promises == nil {
		return slices.Contains(t.found.Tools, name)
	}
	return slices.Contains(t.promises.Tools, name) || slices.ContainsFunc(t.promises.Servers, func(server promise.Server) bool {
		return server.Prefix != "" && strings.HasPrefix(name, server.Prefix)
	})
}
