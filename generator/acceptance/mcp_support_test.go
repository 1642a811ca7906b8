package acceptance

import (
	"bufio"
	"cmp"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/testenv"
)

// serveWithNode runs a server until the test ends, and returns the rest of its first line that starts with mark.
func serveWithNode(t *testing.T, mark string, args ...string) string {
	t.Helper()
	node := ""
	for _, folder := range hosttest.Host(t).Tools {
		if found, err := exec.LookPath(filepath.Join(folder, "node")); err == nil && node == "" {
			node = found
		}
	}
	server := exec.CommandContext(t.Context(), cmp.Or(node, "node"), args...)
	stdout, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // It is killed with the test's context.
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if rest, found := strings.CutPrefix(lines.Text(), mark); found {
			return rest
		}
	}
	t.Fatalf("the server did not start: %v", args)
	return ""
}

// hostedServer is testdata/mcp/hosted.mjs. Its mortal address can be taken down.
type hostedServer struct{ address, mortal string }

type hostedCounts struct{ Requests, Registrations, Refreshes, Revocations int }

func serveHosted(t *testing.T) hostedServer {
	t.Helper()
	testenv.NodeModule(t, "@modelcontextprotocol/sdk")
	main, mortal, _ := strings.Cut(serveWithNode(t, "ports ", "testdata/mcp/hosted.mjs"), " ")
	return hostedServer{address: "http://127.0.0.1:" + main, mortal: "http://127.0.0.1:" + mortal}
}

// fill puts the server's addresses in place of HOSTED and MORTAL.
func (h hostedServer) fill(text string) string {
	return strings.NewReplacer("HOSTED", h.address, "MORTAL", h.mortal).Replace(text)
}

func (h hostedServer) control(t *testing.T, verb string) hostedCounts {
	t.Helper()
	return fromJSON[hostedCounts](t, fetchText(t, h.address+"/control/"+verb))
}

func fetchText(t *testing.T, address string) string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
