package host

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"

	"dshgen/generator/internal/diag"
)

const playwrightVersion = "1.66.1"

// Browser is an installed Chromium, with the library that drives it.
type Browser struct {
	chromium, playwright string
}

// Browser finds Chromium, which CHROMIUM may name, and installs Playwright in the cache on first use.
func (h *Host) Browser(ctx context.Context, progress Progress) (*Browser, error) {
	chromium, err := findChromium()
	if err != nil {
		return nil, err
	}
	playwright, err := h.Tools.npmPackage(ctx, "playwright-core", playwrightVersion, progress)
	if err != nil {
		return nil, err
	}
	return &Browser{chromium: chromium, playwright: playwright}, nil
}

func findChromium() (string, error) {
	names := []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable",
		"/Applications/Chromium.app/Contents/MacOS/Chromium", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`, `C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe`,
	}
	missing := "there is no Chromium or Chrome on PATH"
	if chosen := os.Getenv("CHROMIUM"); chosen != "" {
		names, missing = []string{chosen}, fmt.Sprintf("CHROMIUM names %s, which is not a program", chosen)
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", diag.Environmentf(diag.HostBrowser, "not run: %s", missing).WithHint("install Chromium, or set CHROMIUM to its program")
}

// PageOptions shape a page. The defaults are en-US, light, and 1280 by 900.
type PageOptions struct {
	Locale        string
	Dark          bool
	Width, Height int
}

// NewPage starts the browser with a blank page, which closes with the home.
func (b *Browser) NewPage(ctx context.Context, home *Home, options PageOptions) (*Page, error) {
	script := home.Scratch("browser.mjs")
	if err := writeScript("browser.ts", script, api.BuildOptions{}); err != nil {
		return nil, err
	}
	config := mustJSON(Args{
		"anchor": filepath.Join(b.playwright, "package.json"), "chromium": b.chromium, "dark": options.Dark,
		"locale": cmp.Or(options.Locale, "en-US"), "width": cmp.Or(options.Width, 1280), "height": cmp.Or(options.Height, 900),
	})
	call := home.host.Tools.invocation("node", script, string(config))
	call.env = append(call.env, "TMPDIR="+home.Scratch("tmp"), "NO_COLOR=1")
	page, err := startPage(call)
	if err != nil {
		return nil, err
	}
	home.pages = append(home.pages, page)
	if err := page.do(ctx, "ready", "", "", nil); err != nil {
		return nil, diag.Environmentf(diag.HostBrowser, "not run: %s does not start: %v", b.chromium, err).
			WithHint("set CHROMIUM to a Chromium or Chrome that runs on this machine")
	}
	return page, nil
}

func startPage(call invocation) (*Page, error) {
	stdin, calls, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	answers, stdout, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, stdin.Close(), calls.Close())
	}
	// The driver gets its own copies of these two.
	defer func() { _, _ = stdin.Close(), stdout.Close() }()
	call.stdin, call.stdout = stdin, stdout
	driver, err := start(call)
	if err != nil {
		return nil, errors.Join(err, calls.Close(), answers.Close())
	}
	return &Page{driver: driver, calls: calls, answers: answers, decoder: json.NewDecoder(answers)}, nil
}
