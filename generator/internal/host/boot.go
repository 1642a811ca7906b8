package host

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Options shape one run of DSH.
type Options struct {
	// Model answers every request that has no queued reply. Nil says "done".
	Model Script
	// Approve answers approval requests: true allows once. Nil leaves them to DSH.
	Approve func(Approval) bool
	// Config maps a loader row's id to a config that replaces its own.
	Config map[string]any
	// Patch is more loader patch entries, as YAML.
	Patch string
	// Drivers are plugins to mount, as JavaScript or TypeScript source. They may import DSH's packages.
	Drivers []string
	// Env holds more variables, as NAME=value.
	Env []string
}

// Turn gives the headless profile one task, as a user would, and returns when DSH has exited.
// An *ExitError comes with the DSH, whose records can still be read.
func (h *Home) Turn(ctx context.Context, task string, options Options) (*DSH, error) {
	dsh, err := h.launch(ctx, options, nil, "--", task)
	if err != nil {
		return nil, err
	}
	defer dsh.Stop()
	return dsh, dsh.process.wait(ctx)
}

// Start boots the profile, and returns when its plugins have loaded. It runs until Stop, Kill or Close.
// An *ExitError comes with the DSH, whose records can still be read.
func (h *Home) Start(ctx context.Context, options Options) (*DSH, error) {
	// The row that reads the command line stays, since other rows need it, and it demands a task.
	rows, args := []row{withoutRunner}, []string{"unused"}
	if h.Name == Web {
		rows, args = nil, []string{"--no-open", "--port", "0"}
	}
	dsh, err := h.launch(ctx, options, rows, args...)
	if err != nil {
		return nil, err
	}
	if err := dsh.awaitBoot(ctx); err != nil {
		dsh.Kill()
		return dsh, err
	}
	return dsh, nil
}

type row = map[string]any

var (
	// withoutRunner keeps the headless profile from running its task, so that it waits for the sessions that we create.
	withoutRunner = row{"id": "headless-runner", "disabled": true}
	// withoutTitles stops the model request that names each session. Some wheels lack this row's package, and do not boot with it.
	withoutTitles = row{"id": "session-title-llm", "disabled": true}
)

func (h *Home) launch(ctx context.Context, options Options, rows []row, args ...string) (*DSH, error) {
	if err := writeObserver(filepath.Join(h.Dir, "profiles", "node_modules", ObserverRow)); err != nil {
		return nil, err
	}
	dsh := &DSH{home: h, client: loopback(), model: &model{script: options.Model, queued: map[string][]Reply{}}}
	dsh.observer = newObserver(options.Approve)
	base, err := dsh.listen(ctx)
	if err != nil {
		return nil, err
	}
	// The files lie under profiles/ so that a driver resolves the host's packages as a plugin does.
	dir := filepath.Join(h.Dir, "profiles", fmt.Sprintf(".run-%d", len(h.booted)))
	patches, err := writePatches(dir, options, append(rows, withoutTitles, dsh.observer.row(dir, base)))
	if err == nil {
		call := h.invocation(slices.Concat([]string{"--profile", h.Name}, patches, args)...)
		call.env = slices.Concat(call.env, modelEnv(base), options.Env)
		dsh.process, err = start(call)
	}
	if err != nil {
		_ = dsh.server.Close()
		return nil, err
	}
	h.booted = append(h.booted, dsh)
	return dsh, nil
}

func modelEnv(base string) []string {
	return []string{
		"DEEPSEEK_API_KEY=scripted", "DEEPSEEK_BASE_URL=" + base, "DEEPSEEK_SEARCH_BASE_URL=" + base + "/search",
		"NO_PROXY=127.0.0.1", "no_proxy=127.0.0.1",
	}
}

// listen serves the model and the observer's calls, under a path that other users of the machine cannot guess.
func (d *DSH) listen(ctx context.Context) (base string, err error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	prefix := "/" + rand.Text()
	routes := http.NewServeMux()
	for _, wire := range protocols {
		routes.HandleFunc("POST "+prefix+wire.path, func(w http.ResponseWriter, r *http.Request) { d.model.serve(wire, w, r) })
	}
	routes.HandleFunc("POST "+prefix+"/listening", d.observer.serveListening)
	routes.HandleFunc("POST "+prefix+"/approval", d.observer.serveApproval)
	d.server = &http.Server{Handler: routes, ReadHeaderTimeout: time.Minute}
	go func() { _ = d.server.Serve(listener) }()
	return "http://" + listener.Addr().String() + prefix, nil
}

// writePatches writes the run's plugins and patch files, and returns the flags that name them.
func writePatches(dir string, options Options, rows []row) ([]string, error) {
	for i, source := range options.Drivers {
		id := fmt.Sprintf("gen-driver-%d", i)
		file := filepath.Join(dir, id+".mjs")
		if err := writeDriver(source, file); err != nil {
			return nil, err
		}
		rows = append(rows, row{"insert": []row{{"id": id, "name": fileURL(file)}}})
	}
	for id, config := range options.Config {
		rows = append(rows, row{"id": id, "config": config})
	}
	var flags []string
	for i, patch := range []string{options.Patch, string(mustJSON(rows))} {
		if strings.TrimSpace(patch) == "" {
			continue
		}
		file := filepath.Join(dir, fmt.Sprintf("patch-%d.yml", i))
		if err := writeFile(file, []byte(patch)); err != nil {
			return nil, err
		}
		flags = append(flags, "--patch", file)
	}
	return flags, nil
}
