package source

import (
	"errors"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/npmrange"
	"dshgen/generator/internal/spec"
)

var (
	fullHash     = regexp.MustCompile(`^[0-9a-f]{40}([0-9a-f]{24})?$`)
	scpURL       = regexp.MustCompile(`^(\w[\w.-]*@)?\w[\w.-]+:[^:-]`)
	refName      = regexp.MustCompile(`^[\pL\pN_@][^\s\x00-\x1f~^:?*\[\\]*$`)
	npmName      = regexp.MustCompile(`^(@[a-z0-9][\w.-]*/)?[A-Za-z0-9][\w.-]*$`)
	npmTag       = regexp.MustCompile(`^[A-Za-z0-9][\w.+-]*$`)
	npmRangeText = regexp.MustCompile(`^[\w^~<>=*][\w^~<>=*|.+ -]*$`)
	sha256Digest = regexp.MustCompile(`^[0-9a-fA-F]{64}$`)
	integrity    = regexp.MustCompile(`^sha512-[A-Za-z0-9+/]+==$`)
)

// checker gathers the problems of a spec's source.
type checker struct {
	spec     *spec.Spec
	problems diag.List
}

func (c *checker) refuse(key, message, hint string) {
	c.problems.Add(diag.Errorf(diag.SourceInvalid, c.spec.ValueAt("source", key), "%s", message).WithHint("%s", hint))
}

// Validate checks a spec's source without fetching it. Open does so too.
func Validate(port *spec.Spec) diag.List {
	pin := port.Source
	if pin == nil {
		return nil
	}
	kinds := slices.DeleteFunc([]string{pin.Git, pin.NPM, pin.Archive, pin.Path}, func(value string) bool { return value == "" })
	if len(kinds) != 1 {
		return diag.List{diag.Errorf(diag.SourceInvalid, port.At("source"), "a source needs exactly one of git, npm, archive and path").
			WithHint("give git with commit, npm with integrity, archive with sha256, or path")}
	}
	check := checker{spec: port}
	check.git(pin)
	check.npm(pin)
	check.archive(pin)
	if dir := path.Clean(pin.Dir); isAbsolute(dir) || within("..", dir) {
		check.refuse("dir", "source.dir leaves the source", "name a folder inside it")
	}
	return check.problems
}

func (c *checker) git(pin *spec.Source) {
	if pin.Git == "" {
		if pin.Commit != "" {
			c.refuse("commit", "commit belongs to a git source", "remove it")
		}
		if pin.Ref != "" && pin.NPM == "" {
			c.refuse("ref", "ref belongs to a git or npm source", "remove it")
		}
		return
	}
	if err := checkURL(pin.Git); err != nil {
		c.refuse("git", err.Error(), urlHint)
	}
	if !fullHash.MatchString(pin.Commit) {
		c.refuse("commit", "a git source needs commit: a full hash, in lower case",
			"copy it from `git rev-parse HEAD`, or run `gen update`; a branch or tag goes in source.ref")
	}
	if pin.Ref != "" && !refName.MatchString(pin.Ref) {
		c.refuse("ref", "this is not the name of a branch or tag", "give a name such as main or v1.2.0")
	}
}

func (c *checker) npm(pin *spec.Source) {
	if pin.NPM == "" {
		if pin.Integrity != "" {
			c.refuse("integrity", "integrity belongs to an npm source", "remove it")
		}
		if pin.Registry != "" {
			c.refuse("registry", "registry belongs to an npm source", "remove it")
		}
		return
	}
	if err := checkDownloadURL(pin.Registry); pin.Registry != "" && err != nil {
		c.refuse("registry", err.Error(), downloadHint)
	}
	name, version := SplitNPM(pin.NPM)
	if pin.Ref != "" && !isPackage(name, pin.Ref) {
		c.refuse("ref", "this is neither a range nor a tag", "give one such as ^1.2.0 or next")
	}
	if _, err := semver.StrictNewVersion(version); err != nil || !isPackage(name, version) {
		c.refuse("npm", "an npm source is a package name with an exact version", "write it as name@1.2.3")
	}
	if pin.Integrity != "" && !integrity.MatchString(pin.Integrity) {
		c.refuse("integrity", "this is not a sha512 integrity", "copy it from `npm view NAME@VERSION dist.integrity`")
	}
}

func (c *checker) archive(pin *spec.Source) {
	if pin.Archive == "" {
		if pin.SHA256 != "" {
			c.refuse("sha256", "sha256 belongs to an archive", "remove it")
		}
		return
	}
	if err := checkDownloadURL(pin.Archive); err != nil {
		c.refuse("archive", err.Error(), downloadHint)
	}
	if !sha256Digest.MatchString(pin.SHA256) {
		c.refuse("sha256", "an archive needs sha256: its digest, as 64 hexadecimal digits", "copy it from `sha256sum FILE`, or run `gen init URL`")
	}
}

// IsRange tells an npm range from an exact version and from a tag.
func IsRange(version string) bool {
	_, notExact := semver.StrictNewVersion(strings.TrimLeft(version, "=v"))
	return notExact != nil && npmRangeText.MatchString(version) && npmrange.Valid(version)
}

// SplitNPM splits name@version. The version is empty if there is none.
func SplitNPM(pkg string) (name, version string) {
	if at := strings.LastIndex(pkg, "@"); at > 0 {
		return pkg[:at], pkg[at+1:]
	}
	return pkg, ""
}

// isPackage admits only what npm looks up in a registry. It would take the rest for an option,
// or for a folder, archive or repository, whose scripts it may run.
func isPackage(name, version string) bool {
	isArchive := slices.Contains([]string{".tgz", ".tar", ".gz"}, strings.ToLower(path.Ext(version)))
	return npmName.MatchString(name) && (npmTag.MatchString(version) || IsRange(version)) && !isArchive
}

const urlHint = "give an https://, ssh://, git:// or file:// URL, user@host:path, or a folder as ./path or /path"

// checkURL admits only what git takes for a repository: no option, and no transport that runs a command.
func checkURL(address string) error {
	switch {
	case strings.ContainsFunc(address, unicode.IsControl):
	case isLocalRepository(address):
		return nil
	case strings.Contains(address, "://"):
		return checkSchemeURL(address)
	case scpURL.MatchString(address):
		return nil
	}
	return errors.New("this is not the URL of a git repository")
}

func checkSchemeURL(address string) error {
	parsed, err := url.Parse(address)
	if err != nil || !slices.Contains([]string{"https", "http", "ssh", "git", "file"}, parsed.Scheme) ||
		strings.HasPrefix(parsed.Host, "-") || strings.HasPrefix(parsed.User.Username(), "-") {
		return errors.New("this is not the URL of a git repository")
	}
	if _, given := parsed.User.Password(); given {
		return errors.New("the URL holds a password, which belongs in git's credential helper and not in a spec")
	}
	return nil
}

func isLocalRepository(address string) bool {
	address = strings.ReplaceAll(address, `\`, "/")
	return isAbsolute(address) || isRelativeRepository(address)
}

func isRelativeRepository(address string) bool {
	return strings.HasPrefix(address, "./") || strings.HasPrefix(address, "../")
}
