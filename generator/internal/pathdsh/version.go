// Package pathdsh finds the release of the dsh on PATH, and remembers it so that repeated builds do not start DSH.
package pathdsh

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"dshgen/generator/internal/host"
)

// maxAge bounds how long an upgrade goes unnoticed if it changes no file that fingerprint can find.
const maxAge = 10 * time.Minute

// answer is the cached output of a program's --version.
type answer struct {
	Fingerprint string    `json:"fingerprint"`
	Version     string    `json:"version"`
	Asked       time.Time `json:"asked"`
}

// asking makes ports that are built in parallel share one run of dsh.
var asking sync.Mutex

// Version returns the release of the dsh on PATH, or "" if there is no dsh.
func Version(ctx context.Context) (string, error) {
	program, err := exec.LookPath("dsh")
	if errors.Is(err, exec.ErrNotFound) {
		return "", nil
	}
	cache, cacheErr := host.CacheDir()
	if err != nil || cacheErr != nil || isManaged(program) {
		return host.LocalVersion(ctx)
	}
	asking.Lock()
	defer asking.Unlock()

	file := filepath.Join(cache, "path-dsh", fmt.Sprintf("%.8x.json", sha256.Sum256([]byte(program))))
	if last, ok := readAnswer(file); ok && time.Since(last.Asked).Abs() < maxAge && last.Fingerprint == fingerprint(program) {
		return last.Version, nil
	}
	version, err := host.LocalVersion(ctx)
	if err != nil {
		return "", err
	}
	// The fingerprint is taken after the run, as a wrapper may write to a file that it names, such as a log.
	// If the cache cannot be written, the next build only has to ask again.
	_ = writeAnswer(file, answer{Fingerprint: fingerprint(program), Version: version, Asked: time.Now()})
	return version, nil
}

func readAnswer(file string) (last answer, ok bool) {
	data, err := os.ReadFile(file)
	ok = err == nil && json.Unmarshal(data, &last) == nil
	return last, ok
}

func writeAnswer(file string, fresh answer) error {
	data, err := json.Marshal(fresh)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o644)
}
