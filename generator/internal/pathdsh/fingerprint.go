package pathdsh

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	// maxRead is the size up to which a file is read. Launchers and manifests are smaller.
	maxRead = 64 << 10
	// maxFiles ends the walk through scripts that name very many files.
	maxFiles = 100
)

// isManaged reports whether a version manager's shim is used in place of the program. Such a shim picks a release by
// the current folder and the manager's settings, so no file tells when its answer changes.
func isManaged(program string) bool {
	resolved, err := filepath.EvalSymlinks(program)
	name := filepath.Base(resolved)
	return err != nil || filepath.Base(filepath.Dir(program)) == "shims" || name == "volta-shim" || name == "mise"
}

// fingerprint changes when a program is replaced. A launcher often stays the same over an upgrade,
// so it also covers the files that a script names, and the package.json of each.
func fingerprint(program string) string {
	sum := sha256.New()
	var seen []string
	for queue := []string{program}; len(queue) > 0 && len(seen) < maxFiles; queue = queue[1:] {
		path, err := filepath.EvalSymlinks(queue[0])
		if err != nil || slices.Contains(seen, path) {
			continue
		}
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		seen = append(seen, path)
		var content []byte
		if info.Size() <= maxRead {
			// Some installers keep the archive's fixed time, and two versions can have one size.
			content, _ = os.ReadFile(path)
		}
		fmt.Fprintf(sum, "%q %d %d %q\n", path, info.Size(), info.ModTime().UnixNano(), content)

		dir := filepath.Dir(path)
		if extension := strings.ToLower(filepath.Ext(path)); extension == ".js" || extension == ".mjs" || extension == ".cjs" {
			queue = append(queue, filepath.Join(dir, "package.json"), filepath.Join(dir, "..", "package.json"))
		} else if extension == ".cmd" || extension == ".bat" || bytes.HasPrefix(content, []byte("#!")) {
			queue = append(queue, pathsIn(string(content), dir)...)
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

var scriptWord = regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'|[^\s"'=;|&<>()]+`)

// pathsIn guesses the files that a script in dir names. A wrong guess is harmless: it names no file.
func pathsIn(script, dir string) []string {
	var paths []string
	for _, word := range scriptWord.FindAllString(script, -1) {
		word = strings.Trim(word, `"'`)
		if rest, ok := strings.CutPrefix(word, "~/"); ok {
			word = "$HOME/" + rest
		}
		if expanded := os.ExpandEnv(word); filepath.IsAbs(expanded) {
			paths = append(paths, expanded)
		}
		// What stands before the first slash is often the script's own folder: $basedir, %dp0%, $(dirname "$0").
		if slash := strings.IndexAny(word, `/\`); slash > 0 {
			paths = append(paths, filepath.Join(dir, word[slash:]))
		}
	}
	return paths
}
