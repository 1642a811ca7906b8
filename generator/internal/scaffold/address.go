package scaffold

import (
	"cmp"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"dshgen/generator/internal/diag"
)

const addressHint = "give a folder, a git URL, owner/repo, a link to a folder on GitHub, the URL of a zip file, or npm:NAME"

var (
	shorthand = regexp.MustCompile(`^([A-Za-z0-9][\w-]*)/([\w.-]+?)(?:\.git)?(?:/([^@]*))?(?:@(.+))?$`)
	scpLike   = regexp.MustCompile(`^(\w[\w.-]*@)?\w[\w.-]+:[^:]`)
	// forgeLink is the path of a page that shows a file or folder, on GitHub or GitLab.
	forgeLink = regexp.MustCompile(`^(/[^/]+/[^/]+)/(tree|blob|commit|releases/tag)/(.+)$|^(/.+?)/-/(tree|blob|commit)/(.+)$`)
)

// address is where a user says a plugin is: exactly one of git, npm, archive and folder.
type address struct {
	git, npm, archive, folder string
	// registry goes with npm, and sha256 with archive.
	registry, sha256 string
	// ref is a branch, tag or commit, and dir a folder in the source.
	ref, dir string
	// refAndDir is both as a web link joins them. Only the repository knows where the ref ends.
	refAndDir string
}

func parseAddress(typed string) (address, error) {
	if name, ok := strings.CutPrefix(typed, "npm:"); ok {
		return address{npm: name}, nil
	}
	if info, err := os.Stat(typed); err == nil {
		return localAddress(typed, info)
	}
	text, ref, _ := strings.Cut(strings.TrimPrefix(typed, "git+"), "#")
	if strings.HasPrefix(text, "github.com/") || strings.HasPrefix(text, "gitlab.com/") {
		text = "https://" + text
	}
	text, forced := strings.CutPrefix(text, "github:")
	if parts := shorthand.FindStringSubmatch(text); parts != nil && (forced || !exists(parts[1])) {
		return address{git: "https://github.com/" + parts[1] + "/" + parts[2], dir: strings.Trim(parts[3], "/"), ref: cmp.Or(ref, parts[4])}, nil
	}
	switch {
	case strings.Contains(text, "://"):
		return urlAddress(text, ref)
	case scpLike.MatchString(text):
		return address{git: text, ref: ref}, nil
	case ref != "" && exists(text):
		repository, err := filepath.Abs(text)
		return address{git: repository, ref: ref}, err
	}
	return address{}, diag.Errorf(diag.InitSource, diag.Pos{}, "there is no folder or built-in port called %s", typed).WithHint(addressHint)
}

func localAddress(typed string, info os.FileInfo) (address, error) {
	switch {
	case !info.IsDir() && strings.EqualFold(info.Name(), "SKILL.md"):
		return address{folder: filepath.Dir(typed)}, nil
	case !info.IsDir():
		return address{}, diag.Errorf(diag.InitSource, diag.Pos{}, "%s is a file", typed).WithHint("%s; unpack an archive first", addressHint)
	case exists(filepath.Join(typed, "HEAD")) && exists(filepath.Join(typed, "objects")):
		repository, err := filepath.Abs(typed)
		return address{git: repository}, err
	}
	return address{folder: typed}, nil
}

func urlAddress(text, ref string) (address, error) {
	link, err := url.Parse(text)
	if err != nil {
		return address{}, diag.Errorf(diag.InitSource, diag.Pos{}, "the source is not a valid URL").WithHint(addressHint)
	}
	if link.Scheme != "https" && link.Scheme != "http" {
		return address{git: text, ref: ref}, nil
	}
	if link.User != nil {
		return address{}, diag.Errorf(diag.InitSource, diag.Pos{}, "the URL holds a user or a token, which would be written into the spec").
			WithHint("leave it out, and let git's credential helper supply it")
	}
	if strings.EqualFold(path.Ext(link.Path), ".zip") {
		return address{archive: text}, nil
	}
	found := address{ref: ref}
	if ref == "readme" {
		found.ref = "" // A browser's anchor.
	}
	link.Path, link.RawPath, link.RawQuery = strings.TrimSuffix(link.Path, "/"), "", ""
	if parts := forgeLink.FindStringSubmatch(link.Path); parts != nil {
		link.Path, found.refAndDir, found.ref = parts[1]+parts[4], parts[3]+parts[6], ""
		if parts[2]+parts[5] == "blob" {
			found.refAndDir = pluginFolder(found.refAndDir)
		}
	}
	found.git = link.String()
	return found, nil
}

// pluginFolder is the folder that a link to one of its files stands for.
func pluginFolder(file string) string {
	dir := path.Dir(file)
	if name := path.Base(dir); strings.HasPrefix(name, ".") && strings.HasSuffix(name, "-plugin") {
		return path.Dir(dir)
	}
	return dir
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}
