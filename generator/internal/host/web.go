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

// webApp is what the observer found of the web profile.
type webApp struct {
	// Login is the address that DSH prints for the user. From 0.1.2 it carries a token, which is exchanged for the API's
	// cookie.
	Login string
	// Controllers marks the API of 0.1.2 and later: "session/create" with its request wrapped, not a flat "session.create".
	Controllers bool
}

// Call calls the web profile's API as the page does, and decodes the value into result, which may be nil.
// The method lies under /api, as "plugin.kit/echo" does, or is a channel's own "/channel/endpoint".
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

// callOwn calls one of DSH's own methods, in the form that this release takes.
func (d *DSH) callOwn(ctx context.Context, subject, verb string, request Args, result any) error {
	if d.web.Controllers {
		return d.Call(ctx, subject+"/"+verb, Args{"args": Args{"request": request}}, result)
	}
	return d.Call(ctx, subject+"."+verb, request, result)
}

// get returns the HTTP status with which the web profile answers a request for an address.
func (d *DSH) get(ctx context.Context, url string) (int, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return 0, err
	}
	response, err := d.client.Do(request)
	if err != nil {
		return 0, d.explain(ctx, err)
	}
	return response.StatusCode, response.Body.Close()
}

// logIn leaves the cookie, if this release has one, with the client that makes all later calls.
func (d *DSH) logIn(ctx context.Context) error {
	status, err := d.get(ctx, d.web.Login)
	if err == nil && status != http.StatusOK {
		return fmt.Errorf("the web app answers its own address with HTTP %d", status)
	}
	return err
}

// ServesClient reports whether the page is told of a package's client half, and can fetch it.
func (d *DSH) ServesClient(ctx context.Context, name string) (bool, error) {
	var path string
	if err := d.ask(ctx, "clientURL", Args{"text": name}, &path); err != nil || path == "" {
		return false, err
	}
	status, err := d.get(ctx, d.URL+"/"+strings.TrimPrefix(path, "/"))
	return status == http.StatusOK, err
}

// workspace returns the id of a folder's workspace, which it creates if need be.
func (d *DSH) workspace(ctx context.Context, dir string) (string, error) {
	var created struct{ Workspace struct{ WorkspaceID string } }
	err := d.callOwn(ctx, "workspace", "create", Args{"path": dir}, &created)
	return created.Workspace.WorkspaceID, err
}

func (d *DSH) createWebSession(ctx context.Context, id string, options SessionOptions) error {
	workspace, err := d.workspace(ctx, options.Cwd)
	if err != nil {
		return err
	}
	request := Args{"sessionId": id, "workspaceId": workspace}
	if options.Preset != "" {
		request["agentPreset"] = options.Preset
	}
	return d.callOwn(ctx, "session", "create", request, nil)
}

// resumeWebSession makes the call that the page makes when it first opens a stored session.
func (d *DSH) resumeWebSession(ctx context.Context, id string) error {
	if d.web.Controllers {
		return d.ask(ctx, "reopen", Args{"session": id}, nil)
	}
	return d.callOwn(ctx, "session", "models", Args{"sessionId": id}, nil)
}

func (d *DSH) promptWebSession(ctx context.Context, id, text string) error {
	request := Args{"sessionId": id, "mode": "queue", "content": []Args{{"type": "text", "text": text}}}
	if d.web.Controllers {
		request["requestId"] = rand.Text()
	}
	return d.callOwn(ctx, "session", "prompt", request, nil)
}
