package host

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
)

// ObserverRow is the id and the package name of the observer's row.
const ObserverRow = "gen-observer"

// observer is the Go side of script/observer.ts, a plugin that reports on DSH from inside.
type observer struct {
	approve   atomic.Pointer[func(Approval) bool]
	listening chan string
	url       string
	// journal is a file, so that what is logged just before a crash is kept.
	journal string
}

// Approval is a question that DSH would put to the user.
type Approval struct {
	Session, Tool, Reason string
}

// Log is a warning or an error given to DSH's logger, which prints nothing.
type Log struct {
	// Level is "warn" or "error".
	Level string
	// Row is the module of the loader row that logged it, if known.
	Row, Logger, Text string
}

// Inventory is what is mounted, as one agent sees it.
type Inventory struct {
	Skills   []Skill
	Commands []Command
	Services []string
}

// Skill is a listed skill with its invocation policy.
type Skill struct {
	Name, Description, Provider string
	Model, User                 bool
}

// Command is a registered command.
type Command struct {
	Name, Description, Hint string
}

// Fiber is a running part of a plugin: its row, or a nested plugin or inject callback.
type Fiber struct {
	// ID and Row are the id and module of the loader row that it belongs to.
	ID, Row, Name string
	// State is pending, loading, active, failed, disposed or unloading.
	State string
	// Needs are the services that it injects, and Missing those that it still waits for.
	Needs, Missing []string
	// Effects are Cordis's labels for what it has registered.
	Effects []string
	Error   string
}

// Stuck reports a part that should be active and is not. Some of DSH's own wait, by design, for another profile's services.
func (f Fiber) Stuck() bool {
	return f.State != "active" && (f.State != "pending" || !strings.HasPrefix(f.Row, "@deepseek-ai/"))
}

func newObserver(approve func(Approval) bool) *observer {
	o := &observer{listening: make(chan string, 1)}
	o.approve.Store(&approve)
	return o
}

func (o *observer) row(dir, base string) row {
	o.journal = filepath.Join(dir, "journal.jsonl")
	return row{"insert": []row{{
		"id": ObserverRow, "name": ObserverRow,
		"config": row{"harness": base, "journal": o.journal, "owner": os.Getpid()},
	}}}
}

func (o *observer) serveListening(_ http.ResponseWriter, r *http.Request) {
	var url string
	if json.NewDecoder(r.Body).Decode(&url) == nil {
		select {
		case o.listening <- url:
		default:
		}
	}
}

// serveApproval answers true or false, or null to leave the question to DSH.
func (o *observer) serveApproval(w http.ResponseWriter, r *http.Request) {
	approve := *o.approve.Load()
	if approve == nil {
		_, _ = w.Write(mustJSON(nil))
		return
	}
	var approval Approval
	allowed := json.NewDecoder(r.Body).Decode(&approval) == nil && approve(approval)
	_, _ = w.Write(mustJSON(allowed))
}

// answer is the reply format of both TypeScript helpers, the observer and the browser driver.
type answer struct {
	Value json.RawMessage
	Error string
}

func (a answer) into(result any) error {
	if a.Error != "" {
		return errors.New(a.Error)
	}
	if result == nil || a.Value == nil {
		return nil
	}
	return json.Unmarshal(a.Value, result)
}

// ask calls one of the methods in script/control.ts.
func (d *DSH) ask(ctx context.Context, method string, params Args, result any) error {
	if err := d.Exited(); err != nil {
		return err
	}
	var reply answer
	if err := d.post(ctx, d.observer.url, Args{"method": method, "params": params}, &reply); err != nil {
		return err
	}
	return reply.into(result)
}

// Logs returns the warnings and errors logged so far, without DSH's routine ones.
func (d *DSH) Logs() []Log {
	// The journal does not exist until something is logged.
	data, _ := os.ReadFile(d.observer.journal)
	var logs []Log
	for line := range bytes.Lines(data) {
		var log Log
		if json.Unmarshal(line, &log) == nil && !routine(log.Logger+": "+log.Text) {
			logs = append(logs, log)
		}
	}
	return logs
}

// Fibers returns every part of every plugin, once none is still loading.
func (d *DSH) Fibers(ctx context.Context) (fibers []Fiber, err error) {
	err = d.ask(ctx, "fibers", nil, &fibers)
	return fibers, err
}

// InactiveRow is a loader row that DSH booted without.
type InactiveRow struct {
	ID string
	// Cause is in DSH's own words, where it gave any.
	Cause string
}

// InactiveRows returns the rows that are enabled and yet not running.
func (d *DSH) InactiveRows(ctx context.Context) ([]InactiveRow, error) {
	var ids []string
	if err := d.ask(ctx, "inactiveRows", nil, &ids); err != nil {
		return nil, err
	}
	rows := make([]InactiveRow, len(ids))
	for i, id := range ids {
		rows[i] = InactiveRow{ID: id, Cause: "it did not activate"}
		// DSH prints "id (module): cause", and indents the rest of a long cause.
		entry := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(id) + ` \(.*?\): (.*(?:\n\s.*)*)`)
		if match := entry.FindStringSubmatch(d.Output().Stderr); match != nil {
			rows[i].Cause = Gist(match[1])
		}
	}
	return rows, nil
}

// Eval runs the body of an async JavaScript function inside DSH, with a Cordis context as `ctx`,
// and decodes what it returns into result, which may be nil.
func (d *DSH) Eval(ctx context.Context, body string, result any) error {
	return d.ask(ctx, "evaluate", Args{"text": body}, result)
}
