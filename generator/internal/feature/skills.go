package feature

import (
	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
)

type skillsData struct {
	Group  string          `json:"group"`
	Skills []invocableData `json:"skills"`
}

// Skills registers the skills.
func Skills(in *Input) (Part, diag.List) { return in.skillsOf("skills", dialect.Skill) }

// Agents registers each agent as a role: a skill that only the model loads.
func Agents(in *Input) (Part, diag.List) { return in.skillsOf("agents", dialect.Agent) }

func (in *Input) skillsOf(name string, kind dialect.Kind) (Part, diag.List) {
	plan := invoking{Input: in, part: Part{Name: name}, services: []string{"skills"}}
	var data []invocableData
	for _, d := range in.Documents(kind) {
		if kind == dialect.Agent && !d.ModelInvocable {
			continue
		}
		data = append(data, plan.add(d))
		plan.promiseSkill(d, d.UserInvocable)
	}
	if len(data) == 0 {
		return Part{}, nil
	}
	plan.part.Host = &Code{Module: "host/features/skills.ts", With: plan.modules, Inject: plan.services, Data: skillsData{Group: name, Skills: data}}
	return plan.part, plan.problems
}

func filesOf(document adapt.Document) []fileset.File {
	return append([]fileset.File{fileset.Text(document.File, document.Text)}, document.Parts...)
}
