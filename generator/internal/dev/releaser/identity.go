package main

import (
	"context"
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"
)

// unstampedVersion is for a binary that was built outside a git clone.
const unstampedVersion = "0.0.0-devel"

// npmVersion takes gen's version from the tag, or else from what go build stamped into a binary.
func npmVersion(tag, binary string) (string, error) {
	if tag == "" {
		info, err := buildinfo.ReadFile(binary)
		if err != nil {
			return "", err
		}
		if tag = info.Main.Version; !strings.HasPrefix(tag, "v") {
			return unstampedVersion, nil
		}
	}
	// npm drops what follows a plus, so a build with local changes would pass for the release itself.
	version, err := semver.NewVersion(strings.ReplaceAll(tag, "+", "-"))
	if err != nil {
		return "", fmt.Errorf("the tag %q is not a version; write it as v1.2.3", tag)
	}
	return version.String(), nil
}

// releaseTime is the commit's where there is one, so that a release that is made again has the same bytes.
func releaseTime(ctx context.Context) (time.Time, error) {
	seconds := os.Getenv("SOURCE_DATE_EPOCH")
	if seconds == "" {
		printed, _ := exec.CommandContext(ctx, "git", "log", "-1", "--no-show-signature", "--format=%ct").Output()
		if seconds = strings.TrimSpace(string(printed)); seconds == "" {
			return time.Now(), nil
		}
	}
	unix, err := strconv.ParseUint(seconds, 10, 32)
	if err != nil {
		return time.Time{}, fmt.Errorf("SOURCE_DATE_EPOCH is %q; give the seconds since 1970, or unset it", seconds)
	}
	return time.Unix(int64(unix), 0), nil
}

// workflowRepository is the URL of the repository whose GitHub workflow is running, if one is.
func workflowRepository() string {
	server, repository := os.Getenv("GITHUB_SERVER_URL"), os.Getenv("GITHUB_REPOSITORY")
	if server == "" || repository == "" {
		return ""
	}
	return server + "/" + repository
}
