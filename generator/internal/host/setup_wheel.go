package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/evanw/esbuild/pkg/api"
	"github.com/otiai10/copy"
)

const (
	wheelName         = "deepseek-harness-runtime-bin"
	wheelRequirements = "requirements.txt"
	// wheelAddons maps each native helper that the wheel lacks to npm's digest of it.
	wheelAddons = "addons.json"
	unpackLimit = 5 * time.Minute
)

// pythonVersion spells a release as Python does: 0.2.1-rc.2 is 0.2.1rc2.
var pythonVersion = strings.NewReplacer("-rc.", "rc", "-alpha.", "a", "-beta.", "b").Replace

// fromWheel takes DSH's code out of the wheel's single executable, to run on plain Node as an npm install would.
// The executable itself is not a whole DSH: its web app does not start, and its sandbox lacks a helper.
func (i installation) fromWheel(ctx context.Context) error {
	work := filepath.Join(i.dir, "download")
	program, ripgrep, err := i.downloadWheel(ctx, work)
	if err != nil {
		return err
	}
	i.progress.Say("unpacking DSH " + i.version)
	if err := i.unpack(ctx, program, work); err != nil {
		return fmt.Errorf("it cannot be unpacked: %w", err)
	}
	return errors.Join(i.restoreRipgrep(ripgrep), i.restoreAddons(ctx, work), i.hoistPicker(), i.writeLauncher(), os.RemoveAll(work))
}

// downloadWheel goes through pip, which knows the user's index, mirror and platform. Nothing in the wheel is run by it.
func (i installation) downloadWheel(ctx context.Context, work string) (program, ripgrep string, err error) {
	pythons := []string{"python3", "python"}
	found := slices.IndexFunc(pythons, func(name string) bool { _, err := exec.LookPath(name); return err == nil })
	if found < 0 {
		return "", "", errors.New("that takes Python with pip, and there is no python3 on PATH")
	}
	requirements := i.pins[wheelRequirements]
	if requirements == nil {
		requirements = []byte(wheelName + "==" + pythonVersion(i.version) + "\n")
	}
	file := filepath.Join(work, wheelRequirements)
	if err := writeFile(file, requirements); err != nil {
		return "", "", err
	}
	// pip checks the download against the digests in the file, if it has any.
	_, err = run(ctx, Toolchain{}.invocation(pythons[found], "-m", "pip", "install", "--quiet", "--disable-pip-version-check",
		"--no-deps", "--only-binary=:all:", "--no-compile", "--ignore-requires-python", "--retries=1",
		"--target", filepath.Join(work, "wheel"), "--requirement", file))
	if err != nil {
		return "", "", err
	}
	for _, path := range glob(work, "wheel/*/runtime/deepseek-harness-*") {
		switch name := strings.TrimSuffix(path, ".exe"); {
		case strings.HasSuffix(name, "-rg"):
			ripgrep = path
		case strings.HasSuffix(name, "64"):
			program = path
		}
	}
	if program == "" {
		return "", "", errors.New("it holds no dsh program")
	}
	return program, ripgrep, nil
}

// unpack boots the executable with a plugin that copies the code out, since only a plugin can read its virtual file system.
func (i installation) unpack(ctx context.Context, program, work string) error {
	plugin, patch := filepath.Join(work, "unpack.mjs"), filepath.Join(work, "unpack.yml")
	rows := []row{withoutTitles, withoutRunner, {"insert": []row{{"id": "unpack", "name": fileURL(plugin), "config": row{"into": i.dir}}}}}
	if err := errors.Join(writeScript("unpack.ts", plugin, api.BuildOptions{}), writeFile(patch, mustJSON(rows))); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, unpackLimit, fmt.Errorf("it did not finish within %s", unpackLimit))
	defer cancel()
	call := Toolchain{}.invocation(program, "--profile", Headless, "--patch", patch, "unpack")
	call.dir = work
	_, err := runInEmptyHome(ctx, call)
	return err
}

func (i installation) restoreRipgrep(ripgrep string) error {
	for _, dir := range glob(i.dir, "node_modules/@vscode/ripgrep-*") {
		if ripgrep == "" {
			return errors.New("it holds no ripgrep")
		}
		if err := copy.Copy(ripgrep, filepath.Join(dir, "bin", "rg"+filepath.Ext(filepath.Base(ripgrep)))); err != nil {
			return err
		}
	}
	return nil
}

// restoreAddons fetches the Linux sandbox's helper, which the executable lists as a package but does not hold.
func (i installation) restoreAddons(ctx context.Context, work string) error {
	var digests map[string]string
	if pinned := i.pins[wheelAddons]; pinned != nil {
		if err := json.Unmarshal(pinned, &digests); err != nil {
			return err
		}
	}
	for _, dir := range glob(i.dir, "node_modules/@deepseek-ai/node-addon-*-linux-*") {
		var addon struct{ Name, Version string }
		if err := readJSON(filepath.Join(dir, "package.json"), &addon); err != nil {
			return err
		}
		release := addon.Name + "@" + addon.Version
		if err := i.tools.npmInstall(ctx, work, release); err != nil {
			return err
		}
		var lock struct {
			Packages map[string]struct{ Integrity string }
		}
		if err := readJSON(filepath.Join(work, "package-lock.json"), &lock); err != nil {
			return err
		}
		module := path.Join("node_modules", addon.Name)
		if got := lock.Packages[module].Integrity; digests != nil && got != digests[release] {
			return fmt.Errorf("%s has the digest %q, not the pinned %q", release, got, digests[release])
		}
		if err := copy.Copy(filepath.Join(work, filepath.FromSlash(module)), dir); err != nil {
			return err
		}
	}
	return nil
}

// hoistPicker copies a package that some wheels nest too deep for the web app to find.
func (i installation) hoistPicker() error {
	const picker = "node_modules/@deepseek-ai/dsh-host-directory-picker"
	wanted := filepath.Join(i.dir, filepath.FromSlash(picker))
	if exists(wanted) {
		return nil
	}
	if nested := glob(i.dir, "node_modules/@deepseek-ai/**/"+picker); len(nested) > 0 {
		return copy.Copy(nested[0], wanted)
	}
	return nil
}

// writeLauncher stands in for the one that npm would write. The packaged bin.js has lost its #! line.
func (i installation) writeLauncher() error {
	name, script := "dsh", "#!/bin/sh\nexec node \"${0%/*}/../@deepseek-ai/dsh/lib/bin.js\" \"$@\"\n"
	if runtime.GOOS == "windows" {
		name, script = "dsh.cmd", `@node "%~dp0..\@deepseek-ai\dsh\lib\bin.js" %*`+"\r\n"
	}
	file := filepath.Join(binDir(i.dir), name)
	return errors.Join(writeFile(file, []byte(script)), os.Chmod(file, 0o755))
}

// glob takes dir literally, whatever characters it holds.
func glob(dir, pattern string) []string {
	paths, _ := doublestar.Glob(os.DirFS(dir), pattern) // Our patterns are well formed.
	for n, found := range paths {
		paths[n] = filepath.Join(dir, filepath.FromSlash(found))
	}
	return paths
}

func readJSON(file string, into any) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}
