package feature

import (
	"cmp"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/payload"
	"dshgen/generator/internal/placeholder"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/render"
	"dshgen/generator/internal/spec"
)

type sectionData struct {
	Name  string `json:"name"`
	Order int    `json:"order"`
	Text  string `json:"text"`
	// When holds further paragraphs, each added while its config field is true.
	When []paragraph `json:"when,omitempty"`
	// Subagent, if set, replaces Text for subagents.
	Subagent *subagentText `json:"subagent,omitempty"`
}

// subagentText is what a subagent with the skill tool can use of an announcement. One without it gets nothing.
type subagentText struct {
	Plain string `json:"plain"`
	// Delegating is for one that can start further subagents.
	Delegating string `json:"delegating"`
}

type paragraph struct {
	Field string `json:"field"`
	Text  string `json:"text"`
}

func sectionsOf(name string, sections ...sectionData) Part {
	if len(sections) == 0 {
		return Part{}
	}
	part := Part{Name: name, Host: &Code{Module: "host/features/sections.ts", Inject: []string{"systemPrompt"}, Data: sections}}
	for _, section := range sections {
		part.Promises.Sections = append(part.Promises.Sections, promise.Section{Name: section.Name, Text: section.Text})
	}
	return part
}

// Instructions carries what upstream puts in every request.
func Instructions(in *Input) (Part, diag.List) {
	var sections []sectionData
	for _, d := range in.Documents(dialect.Instruction) {
		if d.Style {
			continue
		}
		sections = append(sections, sectionData{
			Name: in.Spec.Package.Name + ":" + d.Name, Order: in.Spec.Announce.Value.Order + 1, Text: strings.TrimSpace(d.Text),
		})
	}
	return sectionsOf("instructions", sections...), nil
}

// Announce tells the model of the plugin, in the system prompt.
func Announce(in *Input) (Part, diag.List) {
	toggle := in.Spec.Announce
	if !toggle.On && (toggle.Given || len(in.Adapted.Documents) == 0) {
		return Part{}, nil
	}
	text, err := announcement(in)
	if err != nil || text == "" {
		return Part{}, diag.From(err)
	}
	when, problems := conditionalParagraphs(in.Spec)
	section := sectionData{Name: in.Spec.Package.Name, Order: toggle.Value.Order, Text: text, When: when}
	if toggle.Value.Text == "" {
		section.Subagent = &subagentText{announcementOf(in, dialect.Skill), announcementOf(in, dialect.Skill, dialect.Agent)}
	}
	part := sectionsOf("announce", section)
	part.Config = spec.Map[spec.ConfigField]{{Key: "announce", Value: spec.ConfigField{
		Type: "boolean", Default: true, Switches: []string{"announce"},
		Description: spec.Localized{En: "Tells the model about this plugin, in the system prompt.", Zh: "在系统提示词中向模型介绍此插件。"},
	}}}
	return part, problems
}

// announcementOf is the built-in announcement for the documents of some kinds that the model can load, or "" if there are none.
func announcementOf(in *Input, kinds ...dialect.Kind) string {
	narrowed := *in
	narrowed.Adapted = &adapt.Result{Documents: slices.DeleteFunc(slices.Clone(in.Adapted.Documents), func(d adapt.Document) bool {
		return !d.ModelInvocable || !slices.Contains(kinds, d.Kind)
	})}
	if len(narrowed.Adapted.Documents) == 0 {
		return ""
	}
	text, _ := announcement(&narrowed) // The same template has just rendered the whole.
	return text
}

func conditionalParagraphs(s *spec.Spec) (paragraphs []paragraph, problems diag.List) {
	for _, entry := range s.Announce.Value.When {
		if field, _ := s.Config.Get(entry.Key); field.Type != "boolean" {
			problems.Add(diag.Errorf(diag.AnnounceWhen, entry.At, "config has no boolean field %q", entry.Key).
				WithHint("declare it under config; or %s", diag.Suggest(entry.Key, s.Config.Keys())))
		}
		paragraphs = append(paragraphs, paragraph{Field: entry.Key, Text: strings.TrimSpace(entry.Value)})
	}
	return paragraphs, problems
}

// announceData is what an announcement's template sees.
type announceData struct {
	Name, Root, RootVariable             string
	Package                              packageData
	Upstream                             dialect.Plugin
	Skills, UserSkills, Commands, Agents []string
	// UserOnly lists the commands and skills that the model cannot load.
	UserOnly []string
	// AgentTool starts the agents with their limits, if the port delegates.
	AgentTool string
}

type packageData struct{ Name, Version, Description, License string }

func announcement(in *Input) (string, error) {
	// The real placeholder goes in last, after lookalikes in the author's or upstream's words are escaped.
	const rootMark = "\x00"
	s, upstream := in.Spec, in.Inventory.Plugin
	data := announceData{
		Name: s.Name, Root: rootMark, RootVariable: s.RootVariable(), Upstream: upstream,
		Package: packageData{
			Name: s.Package.Name, Version: s.Package.Version,
			Description: cmp.Or(s.Package.Description.En, upstream.Description), License: cmp.Or(s.Package.License, upstream.License),
		},
	}
	if s.Agents.Delegate {
		data.AgentTool = in.agentTool()
	}
	for _, d := range in.Adapted.Documents {
		if d.UserInvocable && !d.ModelInvocable {
			data.UserOnly = append(data.UserOnly, d.Name)
		}
		switch {
		case d.Kind == dialect.Command && d.UserInvocable:
			data.Commands = append(data.Commands, d.Name)
		case d.Kind == dialect.Agent && d.ModelInvocable:
			data.Agents = append(data.Agents, d.Name)
		case d.Kind == dialect.Skill && d.ModelInvocable:
			data.Skills = append(data.Skills, d.Name)
		case d.Kind == dialect.Skill && d.UserInvocable:
			data.UserSkills = append(data.UserSkills, d.Name)
		}
	}
	var text string
	var err error
	if own := s.Announce.Value.Text; own != "" {
		text, err = render.Authored(own, data, func(line int) diag.Pos { return s.LineOf(line, "announce", "text") })
	} else {
		text, err = render.Builtin("package/announcement.tmpl", data)
	}
	text = placeholder.Escape(strings.TrimSpace(text))
	return strings.ReplaceAll(text, rootMark, placeholder.Root+"/"+payload.Dir), err
}
