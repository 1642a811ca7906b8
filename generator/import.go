package generator

import (
	"context"

	"dshgen/generator/internal/scaffold"
)

// ImportOptions adjust Import. The zero value writes ./specs/<port>/.
type ImportOptions struct {
	// Dir is the folder that gets one for each port.
	Dir string
	// Progress, if set, is told of each step.
	Progress func(string)
}

// ImportResult is what Import wrote.
type ImportResult struct {
	Dir   string         `json:"dir"`
	Ports []ImportedPort `json:"ports"`
	// Others are the plugins, documents and servers that were left out, each with the reason.
	Others      []OtherPlugin `json:"others"`
	Diagnostics Diagnostics   `json:"diagnostics"`
}

// ImportedPort is a port that Import wrote, or found up to date.
type ImportedPort struct {
	NewPort
	// Host is the source host's dialect, and Plugin what it calls the plugin. The user's own things have no Plugin.
	Host    string `json:"host"`
	Plugin  string `json:"plugin,omitempty"`
	Version string `json:"version,omitempty"`
	// Project is the only folder that the port acts in, if there is one.
	Project string `json:"project,omitempty"`
	// Status is "new", "updated" or "unchanged".
	Status string `json:"status"`
	// Edited reports that the port has changes of the user's, which were kept.
	Edited bool `json:"edited"`
	// Code and Review are short forms of Runs and Attention.
	Code   []string `json:"code"`
	Review []string `json:"review"`
}

// Import writes a spec for each plugin that is enabled in from, and one for the user's own commands, skills and
// settings there. From is a source host's folder or a project; "" is each source host's folder of this user.
// It changes nothing there, runs nothing, and keeps the user's edits of an earlier import. The result is never nil.
func Import(ctx context.Context, from string, options ImportOptions) (*ImportResult, error) {
	written, problems := scaffold.Import(ctx, scaffold.ImportRequest{From: from, Dir: options.Dir, Progress: options.Progress})
	result := &ImportResult{Dir: written.Dir, Ports: []ImportedPort{}, Others: []OtherPlugin{}, Diagnostics: append(Diagnostics{}, problems.Sorted()...)}
	for _, port := range written.Ports {
		described := ImportedPort{
			NewPort: newPort(port.Port), Host: port.Host, Plugin: port.Plugin, Version: port.Version, Project: port.Project,
			Status: port.Status, Edited: port.Edited, Code: append([]string{}, port.Code...), Review: append([]string{}, port.Review...),
		}
		described.Contents = port.Brought
		result.Ports = append(result.Ports, described)
	}
	for _, left := range written.LeftOut {
		result.Others = append(result.Others, OtherPlugin{Name: left.Name, Reason: left.Reason})
	}
	return result, failure(problems)
}
