package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/promise"
)

const (
	// serverWatch is how long a server must stay up after it has listed its tools.
	serverWatch = 2 * time.Second
	// serverStartLimit is generous, as a server may have to download itself.
	serverStartLimit = 90 * time.Second
)

// serverState is a server's state as the runtime reports it.
type serverState struct {
	// State is starting, on or off, and Reason says why it is off.
	Name, State, Reason string
	Tools               int
	// Drops counts how often its process ended or its connection broke.
	Drops int
}

func (t *trial) servers(ctx context.Context, check *Check) error {
	session, err := t.dsh.NewSession(ctx, host.SessionOptions{})
	if err != nil {
		return t.blame(err)
	}
	var items []item
	for _, server := range t.promises.Servers {
		remark := new(string)
		try := func(ctx context.Context) error { return t.watchServer(ctx, session, server, remark) }
		items = append(items, item{name: "the server " + server.Name, try: try, remark: remark})
	}
	tried, err := t.tryItems(ctx, check, len(items), items)
	check.pass("%s listed tools, and stayed up for %s", count(tried, "server"), serverWatch)
	return err
}

func (t *trial) watchServer(ctx context.Context, session *host.Session, server promise.Server, remark *string) error {
	if unset := slices.DeleteFunc(slices.Clone(server.Variables), host.Passes); len(unset) > 0 {
		return t.idleServer(server, "it waits for %s to be set", strings.Join(unset, ", "))
	}
	if server.Remote && !t.Remote {
		return t.idleServer(server, "it is a remote server, which only gen verify --remote calls")
	}
	// A slow start is not a failure. A server that never finishes starting is reported here.
	t.excuse("MCP server " + server.Name + " has not answered yet")
	state, err := t.startedServer(ctx, session, server.Name)
	if err == nil && state.State == "on" {
		if server.PerSession {
			err = session.Probe(ctx, t.report.Package, "process "+server.Name, &state)
		} else if err = pause(ctx, serverWatch); err == nil {
			state, err = t.startedServer(ctx, session, server.Name)
		}
	}
	switch program := t.lackedProgram(state.Reason); {
	case err != nil:
		return fmt.Errorf("does not come up: %w", err)
	case program != "":
		return t.idleServer(server, "it needs %s, which is not on PATH", program)
	case strings.HasPrefix(state.Reason, "it needs a login"):
		return t.idleServer(server, "it wants a login, which only the user can make")
	case server.Login != "" && !host.Passes(server.Login) && strings.Contains(state.Reason, "wants a valid token"):
		return t.idleServer(server, "it wants a login, and %s is not set", server.Login)
	case state.State == "off":
		return fmt.Errorf("is off: %s", state.Reason)
	case state.Drops > 0:
		return errors.New("lists its tools, but does not stay up: its process or connection ends by itself")
	case state.Tools == 0:
		*remark = "lists no tools"
	}
	return nil
}

// idleServer returns "not run" for a server that needs the user to set something up, and records it so that no other
// check fails for lack of it.
func (t *trial) idleServer(server promise.Server, format string, args ...any) error {
	t.excuse("MCP server " + server.Name + " ")
	t.mu.Lock()
	defer t.mu.Unlock()
	t.idleServers = append(t.idleServers, server)
	return untriedf(format, args...)
}

// ofIdleServer reports whether a tool, or a pattern of tools, belongs to a server that needs the user to set something
// up.
func (t *trial) ofIdleServer(tool string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.ContainsFunc(t.idleServers, func(server promise.Server) bool {
		return server.Prefix != "" && strings.HasPrefix(tool, server.Prefix)
	})
}

// startedServer returns a server's state, once it is on or off.
func (t *trial) startedServer(ctx context.Context, session *host.Session, name string) (serverState, error) {
	for deadline := time.Now().Add(serverStartLimit); time.Now().Before(deadline); {
		var states []serverState
		if err := session.Probe(ctx, t.report.Package, "servers", &states); err != nil {
			return serverState{}, err
		}
		i := slices.IndexFunc(states, func(state serverState) bool { return state.Name == name })
		if i < 0 {
			return serverState{}, errors.New("the plugin does not mount it")
		}
		if states[i].State != "starting" {
			return states[i], nil
		}
		if err := pause(ctx, 200*time.Millisecond); err != nil {
			return serverState{}, err
		}
	}
	return serverState{}, fmt.Errorf("it has not listed its tools within %s", serverStartLimit)
}

func pause(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
