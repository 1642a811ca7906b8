package host

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
)

// Call calls the web profile's API as the page does, and decodes the value into result, which may be nil.
// The method is one of DSH's, such as "session.list", or a plugin's "/channel/endpoint".
func (d *DSH) Call(ctx context.Context, method string, payload, result any) error {
	if d.URL == "" {
		return errors.New("only the web profile has an API")
	}
	path := "/api/" + method
	if channel, ok := strings.CutPrefix(method, "/"); ok {
		path = method
		_, method, _ = strings.Cut(channel, "/")
	}
	if payload == nil {
		payload = Args{}
	}
	var reply struct {
		Result struct {
			OK    bool
			Value json.RawMessage
			Error struct{ Code, Message string }
		}
	}
	request := Args{"type": "client-request", "rpcId": rand.Text(), "method": method, "payload": payload}
	if err := d.post(ctx, d.URL+path, request, &reply); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if !reply.Result.OK {
		return fmt.Errorf("%s: %s: %s", path, reply.Result.Error.Code, reply.Result.Error.Message)
	}
	return answer{Value: reply.Result.Value}.into(result)
}

// Get returns the HTTP status with which the web profile answers a request for a path.
func (d *DSH) Get(ctx context.Context, path string) (int, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, d.URL+path, nil)
	if err != nil {
		return 0, err
	}
	response, err := loopback().Do(request)
	if err != nil {
		return 0, d.explain(ctx, err)
	}
	return response.StatusCode, response.Body.Close()
}

// workspace returns the id of a folder's workspace, which it creates if need be.
func (d *DSH) workspace(ctx context.Context, dir string) (string, error) {
	var created struct{ Workspace struct{ WorkspaceID string } }
	err := d.Call(ctx, "workspace.create", Args{"path": dir}, &created)
	return created.Workspace.WorkspaceID, err
}

func (d *DSH) createWebSession(ctx context.Context, id string, options SessionOptions) error {
	workspace, err := d.workspace(ctx, options.Cwd)
	if err != nil {
		return err
	}
	payload := Args{"sessionId": id, "workspaceId": workspace}
	if options.Preset != "" {
		payload["agentPreset"] = options.Preset
	}
	return d.Call(ctx, "session.create", payload, nil)
}
