package render

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/limit"
)

var (
	errTooLarge = errors.New("the template makes too much text")
	bareWord    = regexp.MustCompile(`\{\{(\pL[\pL\d_-]*)?\}\}`)
	errorPlace  = regexp.MustCompile(`^template: text:(\d+)(?::\d+)?: (?:executing "text" )?`)
)

// Authored runs a template from a spec, within the limits. line gives the place of each of its lines.
// A bare word in braces, such as {{Title}}, is text: prompts are full of them, and none is a useful action.
func Authored(text string, data any, line func(number int) diag.Pos) (string, error) {
	text = bareWord.ReplaceAllStringFunc(text, func(action string) string {
		if slices.Contains([]string{"{{end}}", "{{else}}", "{{break}}", "{{continue}}"}, action) {
			return action
		}
		return "{{`" + action + "`}}"
	})
	parsed, err := newTemplate("text").Funcs(boundedFunctions()).Parse(text)
	if err != nil {
		return "", problemOf(err, line)
	}
	for _, defined := range parsed.Templates() {
		countSteps(defined.Root)
	}
	out := boundedWriter{}
	if err := parsed.Execute(&out, data); err != nil {
		return "", problemOf(err, line)
	}
	return out.text.String(), nil
}

func problemOf(err error, line func(int) diag.Pos) diag.Diagnostic {
	message, number := err.Error(), 1
	if found := errorPlace.FindStringSubmatch(message); found != nil {
		number, _ = strconv.Atoi(found[1])
		message = message[len(found[0]):]
	}
	if errors.Is(err, errTooLarge) {
		return diag.Errorf(diag.LimitTemplate, line(number), "the template passes the limit of %d bytes or steps", limit.TemplateBytes).
			WithHint("shorten its loops and repeats")
	}
	return diag.Errorf(diag.Template, line(number), "%s", message).
		WithHint(`see gen schema for the template's fields; write {{ "{{" }} for literal braces`)
}

// countSteps makes each block write an empty text, so that the writer also stops loops that print nothing.
func countSteps(block *parse.ListNode) {
	if block == nil {
		return
	}
	for _, node := range block.Nodes {
		var branch *parse.BranchNode
		switch node := node.(type) {
		case *parse.IfNode:
			branch = &node.BranchNode
		case *parse.RangeNode:
			branch = &node.BranchNode
		case *parse.WithNode:
			branch = &node.BranchNode
		default:
			continue
		}
		countSteps(branch.List)
		countSteps(branch.ElseList)
	}
	block.Nodes = slices.Insert(block.Nodes, 0, parse.Node(&parse.TextNode{NodeType: parse.NodeText}))
}

type boundedWriter struct {
	text  strings.Builder
	spent int
}

func (w *boundedWriter) Write(data []byte) (int, error) {
	if w.spent += max(len(data), 1); w.spent > limit.TemplateBytes {
		return 0, errTooLarge
	}
	return w.text.Write(data)
}
