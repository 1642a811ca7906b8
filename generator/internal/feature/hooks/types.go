package hooks

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/sourcehost"
)

// hookRequest is a hook of the type http, which posts its input.
type hookRequest struct {
	URL     string            `json:"url"`
	Headers map[string]string `json:"headers,omitempty"`
	// Variables are those that a header may use. Any other is empty there.
	Variables []string `json:"variables,omitempty"`
}

// hookQuestion is a hook of the type prompt or agent, which the session's model answers.
type hookQuestion struct {
	Prompt string `json:"prompt"`
	// HasTools reports that a subagent answers, which may look around first.
	HasTools bool `json:"hasTools,omitempty"`
	// EndsTurn reports that a refusal also ends the turn.
	EndsTurn bool `json:"endsTurn,omitempty"`
}

// modelSeconds holds the default timeouts of the types that a model answers.
var modelSeconds = map[string]float64{sourcehost.TypePrompt: 30, sourcehost.TypeAgent: 60}

// decidedMoments are those at which a model's yes or no has an effect.
var decidedMoments = []sourcehost.Moment{
	sourcehost.MomentPrompt, sourcehost.MomentExpansion, sourcehost.MomentBeforeTool, sourcehost.MomentAfterTool,
	sourcehost.MomentAfterBatch, sourcehost.MomentStop, sourcehost.MomentSubagentStop,
}

// setType reads the keys of a hook that is no command.
func (h *hookData) setType(upstream dialect.Hook) error {
	switch {
	case upstream.Type == sourcehost.TypeCommand:
		return nil
	case !slices.Contains(h.form.Types, upstream.Type):
		return fmt.Errorf("its type is %s, and for this source host the package runs only: %s", upstream.Type,
			strings.Join(append([]string{sourcehost.TypeCommand}, h.form.Types...), ", "))
	case upstream.Type == sourcehost.TypeHTTP && h.Moment != sourcehost.MomentStart:
		return h.setRequest(upstream)
	case upstream.Type == sourcehost.TypeHTTP, !slices.Contains(decidedMoments, h.Moment):
		return fmt.Errorf("a hook of the type %s has no effect on this event, in its source host either", upstream.Type)
	case strings.TrimSpace(upstream.Option("prompt")) == "":
		return errors.New("it has no prompt")
	}
	h.Question = &hookQuestion{Prompt: upstream.Option("prompt"), HasTools: upstream.Type == sourcehost.TypeAgent}
	h.Question.EndsTurn = h.event.ModelEndsTurn && !h.Question.HasTools && string(upstream.Options["continueOnBlock"]) != "true"
	return nil
}

func (h *hookData) setRequest(upstream dialect.Hook) error {
	h.Request = &hookRequest{URL: upstream.Option("url")}
	if link, err := url.Parse(h.Request.URL); err != nil || link.Scheme != "http" && link.Scheme != "https" || link.Host == "" || link.User != nil {
		return errors.New("its url is not an http or https address without a login")
	}
	if raw, ok := upstream.Options["headers"]; ok && json.Unmarshal(raw, &h.Request.Headers) != nil {
		return errors.New("its headers are not a mapping of texts")
	}
	if raw, ok := upstream.Options["allowedEnvVars"]; ok && json.Unmarshal(raw, &h.Request.Variables) != nil {
		return errors.New("its allowedEnvVars are not a list of names")
	}
	return nil
}

// remarks names the variables that the request wants and will not get.
func (r *hookRequest) remarks(in *feature.Input) (remarks []string) {
	if r == nil {
		return nil
	}
	for _, name := range r.Variables {
		if secret.IsStripped(name) && !slices.Contains(in.Spec.Env.Pass, name) && !in.ExportsSetting(name) {
			remarks = append(remarks, name+" is empty in its headers, unless env.pass lists it")
		}
	}
	return remarks
}
