package host

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"time"
)

// DSH is one run of the dsh program. What it recorded can be read after it has ended.
type DSH struct {
	// URL is the web profile's address.
	URL string

	home     *Home
	model    *model
	observer *observer
	server   *http.Server
	process  *process
	client   *http.Client
	web      webApp
}

func (d *DSH) awaitBoot(ctx context.Context) error {
	select {
	case d.observer.url = <-d.observer.listening:
	case <-d.process.done:
		return d.process.exitError()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	if err := d.ask(ctx, "booted", nil, &d.web); err != nil || d.web.Login == "" {
		return err
	}
	login, err := url.Parse(d.web.Login)
	if err != nil {
		return err
	}
	d.URL = login.Scheme + "://" + login.Host
	return d.logIn(ctx)
}

// Rescript replaces the model's script and the answers to approvals, so that one run can serve several tests.
func (d *DSH) Rescript(script Script, approve func(Approval) bool) {
	d.model.setScript(script)
	d.observer.approve.Store(&approve)
}

// Stop shuts DSH down in good order, so that sessions are saved and plugins disposed.
func (d *DSH) Stop() {
	d.process.stop()
	_ = d.server.Close()
}

// Kill ends DSH at once, as a crash would. The home can be started again.
func (d *DSH) Kill() {
	d.process.kill()
	_ = d.server.Close()
}

// Exited returns an *ExitError if DSH is no longer running.
func (d *DSH) Exited() error {
	if d.process.ended() {
		return d.process.exitError()
	}
	return nil
}

// Output returns what DSH has printed so far.
func (d *DSH) Output() Output { return d.process.output() }

// Requests returns the model requests of all sessions in order of arrival.
func (d *DSH) Requests() []Request { return d.model.recorded() }

// loopback returns a client that keeps cookies, and takes no proxy from the environment.
func loopback() *http.Client {
	jar, _ := cookiejar.New(nil) // It never fails.
	return &http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}}
}

// post exchanges JSON with a server inside DSH. If DSH dies meanwhile, the error is what it died of.
func (d *DSH) post(ctx context.Context, address string, body, result any) error {
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(data))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := d.client.Do(request)
	if err != nil {
		return d.explain(ctx, err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("DSH answered %s", response.Status)
	}
	return json.NewDecoder(response.Body).Decode(result)
}

// explain waits for a DSH that is shutting down to exit, because it closes its servers before it prints the reason.
func (d *DSH) explain(ctx context.Context, err error) error {
	select {
	case <-d.process.done:
		return d.process.exitError()
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(15 * time.Second):
		return err
	}
}
