package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/promise"
)

// mostQuoted is how many characters of a text a failure shows.
const mostQuoted = 300

// observed is the actual result of a step.
type observed struct {
	// result is the tool's result, the command's answer or the reason for a failed turn.
	result    string
	failed    bool
	requests  []host.Request
	questions []string
}

// judge returns the first way in which a step differs from what the scenario says.
func (s Stage) judge(step promise.Step, got observed) error {
	question, result := strings.Join(got.questions, "\n"), host.Excerpt(got.result, mostQuoted)
	switch refused := !step.Refused.IsZero(); {
	case step.Asks.IsZero() && question != "":
		return fmt.Errorf("the user is asked for approval, and the step has no asks: %s", host.Excerpt(question, mostQuoted))
	case !step.Asks.IsZero() && question == "":
		return errors.New("the user is not asked for approval")
	case refused && !got.failed:
		return fmt.Errorf("it is not refused, and gives %q", result)
	case !refused && got.failed:
		return fmt.Errorf("it is refused or fails: %s", result)
	case len(step.Sent.Has) > 0 && len(got.requests) == 0:
		return errors.New("nothing is sent to the model")
	}
	problems := []error{
		s.compare("the question", question, step.Asks, true),
		s.compare("the reason", got.result, step.Refused, true),
		s.compare("the result", got.result, step.Returns, true),
		s.compare("what the model is sent", textOf(got.requests), step.Sent, false),
	}
	for _, name := range slices.Sorted(maps.Keys(step.Leaves)) {
		problems = append(problems, s.compareFile(name, step.Leaves[name]))
	}
	return cmp.Or(problems...)
}

func (s Stage) compare(what, text string, want promise.Texts, quoted bool) error {
	for _, part := range want.Has {
		if strings.Contains(text, s.fill(part)) {
			continue
		}
		if quoted {
			return fmt.Errorf("%s lacks %q; it is %q", what, part, host.Excerpt(text, mostQuoted))
		}
		return fmt.Errorf("%s lacks %q", what, part)
	}
	for _, part := range want.Lacks {
		if strings.Contains(text, s.fill(part)) {
			return fmt.Errorf("%s holds %q", what, part)
		}
	}
	return nil
}

func (s Stage) compareFile(name string, want promise.Texts) error {
	root, err := os.OpenRoot(s.Workspace)
	if err != nil {
		return err
	}
	defer root.Close()
	data, err := root.ReadFile(filepath.FromSlash(name))
	switch absent := errors.Is(err, fs.ErrNotExist); {
	case want.IsZero() && absent:
		return nil
	case want.IsZero():
		return fmt.Errorf("%s exists", name)
	case absent:
		return fmt.Errorf("%s does not exist", name)
	case err != nil:
		return err
	}
	return s.compare(name, string(data), want, true)
}

// textOf leaves out the model's own messages, which the scenario wrote.
func textOf(requests []host.Request) string {
	var parts []string
	for _, request := range requests {
		parts = append(parts, request.System())
		for _, tool := range request.Tools {
			parts = append(parts, tool.Name, tool.Description, string(tool.Parameters))
		}
		for _, message := range request.Messages {
			if message.Role == "user" || message.Role == "tool" {
				parts = append(parts, message.Text)
			}
		}
	}
	return strings.Join(parts, "\n")
}
