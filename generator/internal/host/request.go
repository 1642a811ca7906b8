package host

import (
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// Request is one call that DSH made to the model.
type Request struct {
	// Session tells agents apart; each subagent has its own.
	Session string
	Model   string
	// Effort is the reasoning effort, or "off".
	Effort   string
	Tools    []Tool
	Messages []Message
	// Body is the request as it was sent.
	Body json.RawMessage
	// Context ends when DSH drops the request. A script that blocks must watch it.
	Context context.Context `json:"-"`
}

// Tool is a tool as the model sees it.
type Tool struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Parameters  json.RawMessage `json:"parameters"`
}

// Message is one message of the conversation.
type Message struct {
	// Role is system, user, assistant or tool.
	Role, Text string
	// Calls are an assistant's tool calls; a tool's message has the one call that it answers.
	Calls []Call
}

// Result is what a tool call gave the model.
type Result struct {
	Call
	Text string
}

func (r Request) texts(role string) []string {
	var texts []string
	for _, message := range r.Messages {
		if message.Role == role {
			texts = append(texts, message.Text)
		}
	}
	return texts
}

// System returns the system prompt in force. Later releases keep the first one, and send each new one whole among the messages.
func (r Request) System() string {
	if prompts := r.texts("system"); len(prompts) > 0 {
		return prompts[len(prompts)-1]
	}
	return ""
}

// UserMessages returns the user's messages, and the context that DSH and plugins add in that role.
func (r Request) UserMessages() []string { return r.texts("user") }

// UserText returns UserMessages as one text.
func (r Request) UserText() string { return strings.Join(r.UserMessages(), "\n\n") }

// ToolNames returns the names of the tools on offer.
func (r Request) ToolNames() []string {
	names := make([]string, len(r.Tools))
	for i, tool := range r.Tools {
		names[i] = tool.Name
	}
	return names
}

// Tool finds a tool on offer.
func (r Request) Tool(name string) (Tool, bool) {
	if i := slices.Index(r.ToolNames(), name); i >= 0 {
		return r.Tools[i], true
	}
	return Tool{}, false
}

// Results returns every tool result in the conversation, oldest first.
func (r Request) Results() []Result { return results(r.Messages) }

// LastResults returns the results of the calls in the model's latest reply.
func (r Request) LastResults() []Result {
	for i, message := range slices.Backward(r.Messages) {
		if message.Role == "assistant" {
			return results(r.Messages[i:])
		}
	}
	return nil
}

func results(messages []Message) []Result {
	var all []Result
	for _, message := range messages {
		if message.Role == "tool" {
			all = append(all, Result{Call: message.Calls[0], Text: message.Text})
		}
	}
	return all
}

// Step counts the model's earlier replies in this conversation: 0 for a session's first request.
func (r Request) Step() int { return len(r.texts("assistant")) }

var (
	catalogBlock = regexp.MustCompile(`(?ms)\A<system-reminder>.*?^<available_skills>$(.*?)^</available_skills>$`)
	catalogEntry = regexp.MustCompile("(?m)^- `([^`]+)`:? ?(.*)$")
)

// Catalog maps each skill in the latest skill catalog to its description, as the model reads it.
func (r Request) Catalog() map[string]string {
	catalog := map[string]string{}
	for _, text := range slices.Backward(r.UserMessages()) {
		if block := catalogBlock.FindStringSubmatch(text); block != nil {
			for _, entry := range catalogEntry.FindAllStringSubmatch(block[1], -1) {
				catalog[entry[1]] = entry[2]
			}
			break
		}
	}
	return catalog
}
