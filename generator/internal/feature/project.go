package feature

import (
	"path"
	"regexp"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/render"
)

type projectData struct {
	Folder string `json:"folder"`
	// Servers are the names of the port's MCP servers.
	Servers []string `json:"servers"`
}

var windowsDrive = regexp.MustCompile(`^[A-Za-z]:[\\/]`)

// Project confines the port to the sessions of one folder. It must come after the features that add tools.
func Project(in *Input) (Part, diag.List) {
	folder := in.Spec.Project
	if folder == "" {
		return Part{}, nil
	}
	if !path.IsAbs(folder) && !strings.HasPrefix(folder, "~/") && !windowsDrive.MatchString(folder) {
		return Part{}, diag.List{diag.Errorf(diag.ProjectFolder, in.Spec.ValueAt("project"), "%q is relative, and the package may be installed from anywhere", folder).
			WithHint("give the whole path, or start it with ~/")}
	}
	data := projectData{Folder: folder, Servers: []string{}}
	for _, part := range in.Earlier {
		for _, server := range part.Promises.Servers {
			data.Servers = append(data.Servers, server.Name)
		}
	}
	return Part{
		Name: "project", Safety: true, Auxiliary: true,
		Host:   &Code{Module: "host/features/project.ts", Inject: []string{"agents", "tools"}, Data: data},
		Readme: []Section{{Title: "Project", Body: "This plugin acts only in sessions that are opened in " + render.Code(folder) + ", or below it."}},
	}, nil
}
