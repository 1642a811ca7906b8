package feature

import (
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/promise"
)

type commandData struct {
	invocableData
	Hint string `json:"hint"`
}

// Commands registers the commands. One that the model may load is also a skill.
func Commands(in *Input) (Part, diag.List) {
	plan := invoking{Input: in, part: Part{Name: "commands"}, services: []string{"commands", "skills"}}
	var data []commandData
	for _, d := range in.Documents(dialect.Command) {
		data = append(data, commandData{plan.add(d), d.Hint})
		if d.UserInvocable {
			plan.part.Promises.Commands = append(plan.part.Promises.Commands, promise.Command{Name: d.Name, File: d.File, Fork: d.Invocation.Fork})
		}
		if d.ModelInvocable {
			plan.promiseSkill(d, false)
		}
	}
	if len(data) == 0 {
		return Part{}, nil
	}
	plan.part.Host = &Code{Module: "host/features/commands.ts", With: plan.modules, Inject: plan.services, Data: data}
	return plan.part, plan.problems
}
