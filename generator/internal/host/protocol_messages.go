package host

import (
	"encoding/json"
	"fmt"
	"net/http"
)

// messagesRequest is Anthropic's Messages protocol, which DSH speaks from 0.1.6.
type messagesRequest struct {
	Model    string
	Thinking wireThinking
	Output   struct{ Effort string } `json:"output_config"`
	System   wireText
	Tools    []struct {
		Name, Description string
		Schema            json.RawMessage `json:"input_schema"`
	}
	Messages []struct {
		Role    string
		Content []messagesBlock
	}
}

type messagesBlock struct {
	Type, Text string
	// ID, Name and Input belong to a tool call.
	ID, Name string
	Input    json.RawMessage
	// CallID and Content belong to a tool's result.
	CallID  string `json:"tool_use_id"`
	Content wireText
}

func decodeMessages(body []byte) (Request, error) {
	var wire messagesRequest
	if err := json.Unmarshal(body, &wire); err != nil {
		return Request{}, err
	}
	request := Request{Model: wire.Model, Effort: wire.Thinking.effort(wire.Output.Effort), Body: body}
	for _, tool := range wire.Tools {
		request.Tools = append(request.Tools, Tool{Name: tool.Name, Description: tool.Description, Parameters: tool.Schema})
	}
	if wire.System != "" {
		request.Messages = []Message{{Role: "system", Text: string(wire.System)}}
	}
	calls := map[string]Call{}
	for _, sent := range wire.Messages {
		if sent.Role == "assistant" {
			request.Messages = append(request.Messages, assistantMessage(sent.Content, calls))
			continue
		}
		// DSH merges neighbouring user messages and tool results into one message, with a block for each.
		for _, block := range sent.Content {
			switch block.Type {
			case "text":
				request.Messages = append(request.Messages, Message{Role: sent.Role, Text: block.Text})
			case "tool_result":
				request.Messages = append(request.Messages, Message{Role: "tool", Text: string(block.Content), Calls: []Call{calls[block.CallID]}})
			}
		}
	}
	return request, nil
}

// assistantMessage also records the message's calls by id, for the results that follow.
func assistantMessage(blocks []messagesBlock, calls map[string]Call) Message {
	message := Message{Role: "assistant"}
	for _, block := range blocks {
		message.Text += block.Text
		if block.Type == "tool_use" {
			calls[block.ID] = Call{Tool: block.Name, Arguments: string(block.Input)}
			message.Calls = append(message.Calls, calls[block.ID])
		}
	}
	return message
}

func streamMessages(w http.ResponseWriter, reply Reply) {
	send := func(kind string, event Args) {
		event["type"] = kind
		_, _ = fmt.Fprintf(w, "event: %s\ndata: %s\n\n", kind, mustJSON(event))
	}
	blocks := 0
	sendBlock := func(start, delta Args) {
		send("content_block_start", Args{"index": blocks, "content_block": start})
		send("content_block_delta", Args{"index": blocks, "delta": delta})
		send("content_block_stop", Args{"index": blocks})
		blocks++
	}
	usage := Args{"input_tokens": 1, "output_tokens": 1}
	send("message_start", Args{"message": Args{"id": "scripted", "type": "message", "role": "assistant", "content": []Args{}, "usage": usage}})
	if reply.Text != "" {
		sendBlock(Args{"type": "text", "text": ""}, Args{"type": "text_delta", "text": reply.Text})
	}
	stop := "end_turn"
	for _, call := range reply.Calls {
		stop = "tool_use"
		sendBlock(Args{"type": "tool_use", "id": newCallID(), "name": call.Tool, "input": Args{}},
			Args{"type": "input_json_delta", "partial_json": call.Arguments})
	}
	send("message_delta", Args{"delta": Args{"stop_reason": stop}, "usage": usage})
	send("message_stop", Args{})
}
