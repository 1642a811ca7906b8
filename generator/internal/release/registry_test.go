//go:build long

package release_test

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/testenv"
)

func TestRegistry(t *testing.T) {
	gen, registry := builtGen(t), startRegistry(t)
	t.Run("a port is published, and added by name", func(t *testing.T) { roundTrip(t, registry) })
	t.Run("a release gives gen to a user who has no Go", func(t *testing.T) {
		out := makeRelease(t, gen, registry)
		checkMarket(t, out, registry)
		publishGen(t, out, registry)
		checkInstallFromFiles(t, out)
		checkInstallFromRegistry(t)
	})
}

// startRegistry runs Verdaccio on loopback with no uplink, points npm and pnpm at it, and returns its URL.
func startRegistry(t *testing.T) string {
	t.Helper()
	t.Setenv("PATH", hosttest.Host(t).Tools.String()+string(os.PathListSeparator)+os.Getenv("PATH"))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	address := listener.Addr().String()
	check(t, listener.Close())

	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{
		"config.yaml": "storage: storage\nweb: {enable: false}\nmax_body_size: 100mb\nlog: {type: stdout, level: error}\n" +
			"packages: {'**': {access: $all, publish: $all}}\n",
		"npmrc": fmt.Sprintf("//%s/:_authToken=anyone\n", address),
	})
	verdaccio := filepath.Join(testenv.NodeModule(t, "verdaccio"), "bin", "verdaccio")
	server := exec.CommandContext(t.Context(), "node", verdaccio, "--config", filepath.Join(dir, "config.yaml"), "--listen", address)
	server.Stdout, server.Stderr = t.Output(), t.Output()
	check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })

	registry := "http://" + address + "/"
	hosttest.Eventually(t, "Verdaccio answers", func() bool {
		response, err := http.Get(registry + "-/ping")
		return err == nil && response.Body.Close() == nil
	})
	for name, value := range map[string]string{
		"npm_config_registry": registry, "npm_config_userconfig": filepath.Join(dir, "npmrc"), "npm_config_cache": filepath.Join(dir, "npm"),
		"npm_config_update_notifier": "false", "pnpm_config_registry": registry, "pnpm_config_cache_dir": filepath.Join(dir, "pnpm"),
		// Otherwise pnpm resolves a tag to another version while the tagged one is under a day old.
		"pnpm_config_minimum_release_age": "0",
	} {
		t.Setenv(name, value)
	}
	return registry
}

// packument is what a registry has of a package. It is empty for an unknown one.
type packument struct {
	Tags     map[string]string `json:"dist-tags"`
	Versions map[string]any
}

func fetchPackument(t *testing.T, registry, name string) (found packument) {
	t.Helper()
	response, err := http.Get(registry + url.PathEscape(name))
	check(t, err)
	defer response.Body.Close()
	check(t, json.NewDecoder(response.Body).Decode(&found))
	return found
}

// removeTag leaves the registry as a run would that failed after publishing.
func removeTag(t *testing.T, registry, name, tag string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodDelete, registry+"-/package/"+url.PathEscape(name)+"/dist-tags/"+tag, nil)
	check(t, err)
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	check(t, response.Body.Close())
	if tagged := fetchPackument(t, registry, name).Tags[tag]; tagged != "" {
		t.Fatalf("%s is still on %s: %s", tag, tagged, response.Status)
	}
}
