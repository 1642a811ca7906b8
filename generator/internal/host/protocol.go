package host

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
)

// protocol is a way in which DSH talks to its model. The path that a request comes to says which one is in use.
type protocol struct {
	path   string
	decode func(body []byte) (Request, error)
	stream func(w http.ResponseWriter, reply Reply)
}

var protocols = []protocol{
	{"/chat/completions", decodeChat, streamChat},
	{"/v1/messages", decodeMessages, streamMessages},
}

func (p protocol) write(w http.ResponseWriter, reply Reply) {
	if reply.Status != 0 {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(reply.Status)
		_, _ = w.Write(mustJSON(Args{"error": Args{"message": reply.Text}}))
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	p.stream(w, reply)
}

func newCallID() string { return "call-" + rand.Text() }

// wireText is a string, or a list of parts of which some are text.
type wireText string

func (c *wireText) UnmarshalJSON(data []byte) error {
	var parts []struct{ Text string }
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(c))
	}
	err := json.Unmarshal(data, &parts)
	for _, part := range parts {
		*c += wireText(part.Text)
	}
	return err
}

// wireThinking is how both protocols turn reasoning off.
type wireThinking struct{ Type string }

func (t wireThinking) effort(asked string) string {
	if t.Type == "disabled" {
		return "off"
	}
	return asked
}

// mustJSON is for values that always have a JSON form.
func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
