package verify

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/placeholder"
)

const (
	// batchBytes bounds the skills loaded in one session: enough to be quick, too few for DSH to prune its context.
	batchBytes = 300_000
	// resultBytes is the size at which DSH cuts the middle out of a tool's result.
	resultBytes = 50_000
)

// skill is a skill with the text that the model must get.
type skill struct {
	name string
	// stretches are the parts of its text that are the same in every session.
	stretches   []string
	model, user bool
	// runsShell marks one whose loading may fail, and fork one whose text goes to a subagent.
	runsShell, fork bool
}

func (t *trial) hasSkills() bool {
	return t.promises != nil && len(t.promises.Skills) > 0 || t.found != nil && len(t.found.Skills) > 0
}

func (t *trial) skills(ctx context.Context, check *Check) error {
	expected := t.promisedSkills
	if t.promises == nil {
		expected = t.foundSkills
	}
	skills, err := expected(ctx, check)
	if err != nil {
		return err
	}
	catalog := t.seen.request.Catalog()
	for _, s := range skills {
		if _, shown := catalog[s.name]; s.model && !shown {
			check.fail("%s is not in the model's catalog of skills", s.name)
		} else if shown && !s.model {
			check.fail("%s is in the model's catalog, though only the user may invoke it", s.name)
		}
	}
	forModel, forUser := byInvoker(skills)
	check.pass("%d listed; loaded whole: %d by the model, %d by /name", len(skills), len(forModel), len(forUser))
	if t.promises != nil && len(t.trials) > 1 {
		if loaded, _ := shared(t.rig, "skills", func() (bool, error) { return t.loadTogether(ctx), nil }); loaded {
			skills = slices.DeleteFunc(skills, func(s skill) bool { return !s.goesAlone() })
		}
	}
	return t.load(ctx, check, skills)
}

func byInvoker(skills []skill) (forModel, forUser []skill) {
	for _, s := range skills {
		if s.model {
			forModel = append(forModel, s)
		}
		if s.user {
			forUser = append(forUser, s)
		}
	}
	return forModel, forUser
}

func (t *trial) load(ctx context.Context, check *Check, skills []skill) error {
	forModel, forUser := byInvoker(skills)
	if err := t.inBatches(ctx, check, forModel, t.loadByTool); err != nil {
		return err
	}
	return t.inBatches(ctx, check, forUser, t.loadByName)
}

// loadTogether loads the skills of the whole set in as few sessions as it can, since a session costs more than a skill.
// If it reports false, each plugin tries its own, to find the fault.
func (t *trial) loadTogether(ctx context.Context) bool {
	var all []skill
	for _, each := range t.trials {
		if each.promises != nil {
			promised, _ := each.promisedSkills(ctx, &Check{}) // Each plugin's own check reports those that are not listed.
			all = append(all, slices.DeleteFunc(promised, skill.goesAlone)...)
		}
	}
	var joint Check
	return t.load(ctx, &joint, all) == nil && len(joint.Problems)+len(joint.NotRun) == 0
}

// promisedSkills returns those that are listed as promised, and fails the others.
func (t *trial) promisedSkills(_ context.Context, check *Check) ([]skill, error) {
	var skills []skill
	for _, promised := range t.promises.Skills {
		i := slices.Index(skillNames(t.seen), promised.Name)
		if i < 0 {
			check.fail("%s is not listed", promised.Name)
			continue
		}
		if listed := t.seen.inventory.Skills[i]; listed.Model != promised.Model || listed.User != promised.User {
			check.fail("%s can be invoked by %s, but was promised for %s", promised.Name,
				policy(listed.Model, listed.User), policy(promised.Model, promised.User))
			continue
		}
		text, err := t.read(promised.File)
		if err != nil {
			check.fail("the text of %s is not in the package: %v", promised.Name, err)
			continue
		}
		skills = append(skills, skill{
			name: promised.Name, stretches: placeholder.Known(text, placeholder.Values{Root: t.root}),
			model: promised.Model, user: promised.User, runsShell: placeholder.RunsShell(text), fork: promised.Fork,
		})
	}
	return skills, nil
}

// foundSkills takes a hand-written plugin's texts from DSH's registry, where they are not yet cut.
func (t *trial) foundSkills(ctx context.Context, check *Check) ([]skill, error) {
	session, err := t.dsh.NewSession(ctx, host.SessionOptions{})
	if err != nil {
		return nil, err
	}
	var skills []skill
	for _, listed := range t.seen.inventory.Skills {
		if !slices.Contains(t.found.Skills, listed.Name) {
			continue
		}
		if text, err := session.SkillText(ctx, listed.Name); err != nil {
			check.fail("%s is listed but does not load: %v", listed.Name, err)
		} else {
			skills = append(skills, skill{name: listed.Name, stretches: []string{text}, model: listed.Model, user: listed.User})
		}
	}
	return skills, nil
}

func policy(model, user bool) string {
	switch {
	case model && user:
		return "the model and the user"
	case model:
		return "the model only"
	case user:
		return "the user only"
	default:
		return "nobody"
	}
}

type loader func(context.Context, *host.Session, *Check, []skill) error

func (t *trial) inBatches(ctx context.Context, check *Check, skills []skill, load loader) error {
	for len(skills) > 0 {
		n, size := 1, skills[0].size()
		for ; n < len(skills) && size < batchBytes && !skills[0].goesAlone() && !skills[n].goesAlone(); n++ {
			size += skills[n].size()
		}
		session, err := t.dsh.NewSession(ctx, host.SessionOptions{})
		if err != nil {
			return err
		}
		if err := load(ctx, session, check, skills[:n]); err != nil {
			return err
		}
		skills = skills[n:]
	}
	return nil
}

func (t *trial) loadByTool(ctx context.Context, session *host.Session, check *Check, skills []skill) error {
	calls := make([]host.Call, len(skills))
	for i, s := range skills {
		calls[i] = host.NewCall("skill", host.Args{"name": s.name})
	}
	results, err := session.Use(ctx, calls...)
	if err != nil {
		return err
	}
	for i, s := range skills {
		// A generated package sends a text that is too long for a result as a message.
		switch got := results[i].Text; {
		case s.goesAlone() && strings.HasPrefix(got, "Error: ") && isUntriable(got):
			check.NotRun = append(check.NotRun, excerpt(strings.TrimPrefix(got, "Error: ")))
		case !strings.Contains(got, s.opening()):
			check.fail("%s is listed but does not load: %s", s.name, excerpt(got))
		case t.lackOf(s, got) == "", t.lackOf(s, session.Requests()[len(session.Requests())-1].UserText()) == "":
		case len(got) > resultBytes*9/10:
			check.fail("%s loses its middle: it has %d bytes, and DSH cuts a result at %d, wrapper included", s.name, s.size(), resultBytes)
		default:
			check.fail("%s does not reach the model whole: %s", s.name, t.lackOf(s, got))
		}
	}
	return nil
}

func (t *trial) loadByName(ctx context.Context, session *host.Session, check *Check, skills []skill) error {
	// A message that began with a name could be taken for a command.
	var message strings.Builder
	message.WriteString("Use")
	for _, s := range skills {
		message.WriteString(" /" + s.name)
	}
	exchange, err := session.Prompt(ctx, message.String())
	if err != nil {
		return err
	}
	if isUntriable(exchange.Failure) {
		check.NotRun = append(check.NotRun, excerpt(exchange.Failure))
		return nil
	}
	if exchange.Failure != "" {
		return fmt.Errorf("a turn that invokes skills by name fails: %s", exchange.Failure)
	}
	messages := exchange.Last().UserMessages()
	for _, s := range skills {
		i := slices.IndexFunc(messages, func(text string) bool { return strings.HasPrefix(text, s.opening()) })
		if i < 0 {
			check.fail("/%s does not load the skill", s.name)
		} else if lack := t.lackOf(s, messages[i]); lack != "" {
			check.fail("/%s does not reach the model whole: %s", s.name, lack)
		}
	}
	return nil
}

func (s skill) opening() string { return fmt.Sprintf("<skill_content name=%q>", s.name) }

func (s skill) size() int { return len(strings.Join(s.stretches, "")) }

// goesAlone reports whether the skill needs a session of its own, as loading it could keep others from loading.
func (s skill) goesAlone() bool { return s.runsShell || s.fork }

// lackOf says what is missing from the text that the model got for a skill.
func (t *trial) lackOf(s skill, got string) string {
	if s.fork {
		got = t.subagentTasks()
	}
	return lacking(s.stretches, got)
}
