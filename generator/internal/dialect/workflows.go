package dialect

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/frontmatter"
	"dshgen/generator/internal/workflow"
)

// Workflow is a saved script that orchestrates subagents.
type Workflow struct {
	workflow.Script
	Path string
	At   diag.Pos
}

// placesOf lists the files of a part that the manifest may move with key, and that is otherwise in folder.
func (r *reader) placesOf(kind Kind, key, folder string, extensions ...string) (found []candidate) {
	if folder == "" {
		return nil
	}
	places := []string{path.Join(r.base, folder)}
	if declared := r.manifest.all(key); len(declared) > 0 {
		places = r.declaredPaths(key, declared...)
	}
	for _, place := range places {
		found = append(found, r.documentsIn(kind, place, extensions)...)
	}
	return found
}

// readWorkflows takes the scripts that can be run, if the spec asks for them.
func (r *reader) readWorkflows() {
	for _, c := range r.placesOf("workflow", "workflows", r.host.Layout.Workflows, ".js", ".mjs") {
		at := diag.Pos{File: r.source.Plugin.Name(c.path)}
		if !r.spec.Workflows {
			r.skip("workflow", c.path, "the spec does not turn workflows on")
			continue
		}
		script, err := r.readWorkflow(c.path)
		if err != nil {
			r.skip("workflow", c.path, err.Error())
			if !slices.ContainsFunc(r.spec.Commands.Exclude, Document{Path: c.path}.matches) {
				r.problems.Add(diag.Warnf(diag.WorkflowLeftOff, at, "this workflow is left off: %v", err).
					WithHint("say what to do instead with a note, and list %s under commands.exclude", c.path))
			}
		} else if !slices.ContainsFunc(r.spec.Commands.Exclude, Document{Path: c.path, Upstream: []string{script.Meta.Name}}.matches) {
			r.inventory.Workflows = append(r.inventory.Workflows, Workflow{Script: script, Path: c.path, At: at})
		}
		if err == nil || slices.ContainsFunc(r.spec.Commands.Exclude, Document{Path: c.path}.matches) {
			r.workflowCommands = append(r.workflowCommands, candidate{kind: Command, path: c.path, name: cmp.Or(script.Meta.Name, c.name), workflow: &script.Meta})
		}
	}
}

func (r *reader) readWorkflow(file string) (workflow.Script, error) {
	text, err := r.source.Plugin.Text(file)
	if err != nil {
		return workflow.Script{}, fmt.Errorf("%s", diag.From(err)[0].Message)
	}
	script, err := workflow.Parse(text)
	if i := slices.IndexFunc(r.inventory.Workflows, func(w Workflow) bool { return w.Meta.Name == script.Meta.Name }); err == nil && i >= 0 {
		err = fmt.Errorf("%s has the same name", r.inventory.Workflows[i].Path)
	}
	return script, err
}

// workflowCommand is the command by which the user starts a workflow. The model turns the user's words into its args,
// as in the source host.
func (r *reader) workflowCommand(meta workflow.Meta) frontmatter.Document {
	body := fmt.Sprintf("Call `%s` with the name %q. Pass what the user asks for, if anything, as `args`, in the shape that the workflow expects. Then report its result.\n\n%s\n",
		r.spec.WorkflowTool(), meta.Name, strings.TrimSpace(meta.Description+"\n\n"+meta.WhenToUse))
	// The tool's description already offers the workflow to the model.
	fields := frontmatter.Fields{{Key: "description", Text: meta.Description}, {Key: "disable-model-invocation", Text: "true"}}
	return frontmatter.Document{Fields: fields, Body: body, BodyLine: 1}
}

// warnOfWorkflowsLeftOff reports a document that calls a workflow which the spec does not run.
func (r *reader) warnOfWorkflowsLeftOff() {
	for _, skipped := range r.inventory.Skipped {
		if skipped.What != "workflow" || r.spec.Workflows {
			continue
		}
		byName := r.inventory.Plugin.Name + ":" + stem(path.Base(skipped.Path))
		calls := func(d Document) bool {
			return strings.Contains(d.Body, "Workflow") && (strings.Contains(d.Body, skipped.Path) || strings.Contains(d.Body, byName))
		}
		if i := slices.IndexFunc(r.inventory.Documents, calls); i >= 0 {
			r.problems.Add(diag.Warnf(diag.WorkflowLeftOff, r.inventory.Documents[i].At, "this calls the workflow %s, and %s", skipped.Path, skipped.Reason).
				WithHint("read the script, then add workflows: true; or exclude this %s", r.inventory.Documents[i].Kind))
		}
	}
}
