package host

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
)

// The types here are the chat completions protocol, as far as DSH uses it.

type wireRequest struct {
	Model    string
	Effort   string `json:"reasoning_effort"`
	Thinking struct{ Type string }
	Tools    []struct{ Function Tool }
	Messages []struct {
		Role    string
		Content wireContent
		Calls   []wireCall `json:"tool_calls"`
		CallID  string     `json:"tool_call_id"`
	}
}

type wireCall struct {
	Index    int          `json:"index"`
	ID       string       `json:"id"`
	Type     string       `json:"type"`
	Function wireFunction `json:"function"`
}

type wireFunction struct {
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

// wireContent is a string, or a list of parts of which some are text.
type wireContent string

func (c *wireContent) UnmarshalJSON(data []byte) error {
	var parts []struct{ Text string }
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(c))
	}
	err := json.Unmarshal(data, &parts)
	for _, part := range parts {
		*c += wireContent(part.Text)
	}
	return err
}

func decodeRequest(body []byte) (Request, error) {
	var wire wireRequest
	if err := json.Unmarshal(body, &wire); err != nil {
		return Request{}, err
	}
	request := Request{Model: wire.Model, Effort: wire.Effort, Body: body}
	if wire.Thinking.Type == "disabled" {
		request.Effort = "off"
	}
	for _, tool := range wire.Tools {
		request.Tools = append(request.Tools, tool.Function)
	}
	calls := map[string]Call{}
	for _, sent := range wire.Messages {
		message := Message{Role: sent.Role, Text: string(sent.Content)}
		for _, call := range sent.Calls {
			calls[call.ID] = Call{Tool: call.Function.Name, Arguments: call.Function.Arguments}
			message.Calls = append(message.Calls, calls[call.ID])
		}
		if sent.Role == "tool" {
			message.Calls = []Call{calls[sent.CallID]}
		}
		request.Messages = append(request.Messages, message)
	}
	return request, nil
}

func writeReply(w http.ResponseWriter, reply Reply) {
	if reply.Status != 0 {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(reply.Status)
		_, _ = w.Write(mustJSON(map[string]any{"error": map[string]string{"message": reply.Text}}))
		return
	}
	delta, finish := map[string]any{"content": reply.Text}, "stop"
	if len(reply.Calls) > 0 {
		calls := make([]wireCall, len(reply.Calls))
		for i, call := range reply.Calls {
			calls[i] = wireCall{Index: i, ID: "call-" + rand.Text(), Type: "function", Function: wireFunction{call.Tool, call.Arguments}}
		}
		delta["tool_calls"], finish = calls, "tool_calls"
	}
	event := map[string]any{"choices": []any{map[string]any{"index": 0, "delta": delta, "finish_reason": finish}}}
	w.Header().Set("Content-Type", "text/event-stream")
	_, _ = fmt.Fprintf(w, "data: %s\n\ndata: [DONE]\n\n", mustJSON(event))
}

// mustJSON is for values that always have a JSON form.
func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
