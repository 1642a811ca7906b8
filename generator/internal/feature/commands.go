package feature

import (
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/promise"
)

type commandData struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Hint        string `json:"hint"`
	File        string `json:"file"`
}

// Commands registers the commands.
func Commands(in *Input) (Part, diag.List) {
	part := Part{Name: "commands"}
	var data []commandData
	for _, d := range in.Documents(dialect.Command) {
		data = append(data, commandData{Name: d.Name, Description: d.Description, Hint: d.Hint, File: d.File})
		part.Files = append(part.Files, filesOf(d)...)
		part.Promises.Commands = append(part.Promises.Commands, promise.Command{Name: d.Name, File: d.File})
	}
	if len(data) == 0 {
		return Part{}, nil
	}
	part.Host = &Code{Module: "host/features/commands.ts", Inject: []string{"commands"}, Data: data}
	return part, nil
}
