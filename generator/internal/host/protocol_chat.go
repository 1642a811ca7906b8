package host

import (
	"encoding/json"
	"fmt"
	"net/http"
)

// chatRequest is the chat completions protocol, which DSH speaks up to 0.1.5.
type chatRequest struct {
	Model    string
	Effort   string `json:"reasoning_effort"`
	Thinking wireThinking
	Tools    []struct{ Function Tool }
	Messages []struct {
		Role    string
		Content wireText
		Calls   []struct {
			ID       string
			Function struct{ Name, Arguments string }
		} `json:"tool_calls"`
		CallID string `json:"tool_call_id"`
	}
}

func decodeChat(body []byte) (Request, error) {
	var wire chatRequest
	if err := json.Unmarshal(body, &wire); err != nil {
		return Request{}, err
	}
	request := Request{Model: wire.Model, Effort: wire.Thinking.effort(wire.Effort), Body: body}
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

func streamChat(w http.ResponseWriter, reply Reply) {
	delta, finish := Args{"content": reply.Text}, "stop"
	if len(reply.Calls) > 0 {
		calls := make([]Args, len(reply.Calls))
		for i, call := range reply.Calls {
			calls[i] = Args{"index": i, "id": newCallID(), "type": "function", "function": Args{"name": call.Tool, "arguments": call.Arguments}}
		}
		delta["tool_calls"], finish = calls, "tool_calls"
	}
	event := Args{"choices": []Args{{"index": 0, "delta": delta, "finish_reason": finish}}}
	_, _ = fmt.Fprintf(w, "data: %s\n\ndata: [DONE]\n\n", mustJSON(event))
}
