package feature

import (
	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/promise"
)

type skillsData struct {
	Group  string      `json:"group"`
	Skills []skillData `json:"skills"`
}

type skillData struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	File        string `json:"file"`
	// Dir is the folder in the payload that its relative paths start from.
	Dir   string `json:"dir"`
	Model bool   `json:"model"`
	User  bool   `json:"user"`
}

// Skills registers the skills.
func Skills(in *Input) (Part, diag.List) { return skillsOf("skills", in.Documents(dialect.Skill)), nil }

// Agents registers each agent as a role: a skill that only the model loads.
func Agents(in *Input) (Part, diag.List) { return skillsOf("agents", in.Documents(dialect.Agent)), nil }

func skillsOf(name string, documents []adapt.Document) Part {
	if len(documents) == 0 {
		return Part{}
	}
	part := Part{Name: name}
	var data []skillData
	for _, d := range documents {
		data = append(data, skillData{
			Name: d.Name, Description: d.Description, File: d.File, Dir: d.Dir, Model: d.ModelInvocable, User: d.UserInvocable,
		})
		part.Files = append(part.Files, filesOf(d)...)
		part.Promises.Skills = append(part.Promises.Skills,
			promise.Skill{Name: d.Name, Model: d.ModelInvocable, User: d.UserInvocable, File: d.File})
	}
	part.Host = &Code{Module: "host/features/skills.ts", Inject: []string{"skills"}, Data: skillsData{Group: name, Skills: data}}
	return part
}

func filesOf(document adapt.Document) []fileset.File {
	return append([]fileset.File{fileset.Text(document.File, document.Text)}, document.Parts...)
}
