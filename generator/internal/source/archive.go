package source

import (
	"archive/zip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

const (
	// mostArchiveBytes bounds the download. It is Claude Code's limit.
	mostArchiveBytes = 256 << 20
	mostRedirects    = 10
	downloadHint     = "give an https:// URL with no user or password"
)

// archiveRemote is a zip file on a web server.
type archiveRemote struct {
	address, sha256     string
	addressAt, sha256At diag.Pos
}

func newArchiveRemote(port *spec.Spec) archiveRemote {
	return archiveRemote{
		address: port.Source.Archive, sha256: strings.ToLower(port.Source.SHA256),
		addressAt: port.ValueAt("source", "archive"), sha256At: port.ValueAt("source", "sha256"),
	}
}

// ResolveArchive downloads a zip file, and returns its SHA-256.
func ResolveArchive(ctx context.Context, address string) (string, error) {
	if err := checkDownloadURL(address); err != nil {
		return "", diag.Errorf(diag.SourceInvalid, diag.Pos{}, "the archive cannot be fetched: %v", err).WithHint(downloadHint)
	}
	return archiveRemote{address: address}.download(ctx, io.Discard)
}

func (a archiveRemote) key() string { return "archive\x00" + a.sha256 }

// label leaves out the query, which may hold a signature.
func (a archiveRemote) label() string {
	label, _, _ := strings.Cut(a.address, "?")
	return label
}

func (a archiveRemote) origin(*snapshot) Origin {
	return Origin{Kind: "archive", Archive: a.label(), SHA256: a.sha256, Pinned: true}
}

func (a archiveRemote) fetch(ctx context.Context, into cacheEntry, _ func(string)) (*snapshot, error) {
	file, err := os.Create(filepath.Join(into.scratch(), "archive"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	digest, err := a.download(ctx, file)
	if err != nil {
		return nil, err
	}
	if digest != a.sha256 {
		return nil, diag.Errorf(diag.SourceIntegrity, a.sha256At, "%s has the SHA-256 %s, and not the pinned one", a.label(), digest).
			WithHint("if you trust the new archive, pin that digest; otherwise do not use it")
	}
	fetched := &snapshot{}
	err = a.unpack(file.Name(), into, fetched)
	_, isDiagnostic := errors.AsType[diag.Diagnostic](err)
	if _, isDisk := errors.AsType[*fs.PathError](err); err == nil || isDiagnostic || isDisk {
		return fetched, err
	}
	return nil, diag.Errorf(diag.SourceArchive, a.addressAt, "%s cannot be unpacked: %v", a.label(), err).WithHint("give the URL of a zip file")
}

// download copies the archive to a writer, and returns its SHA-256.
func (a archiveRemote) download(ctx context.Context, to io.Writer) (string, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	watchdog := time.AfterFunc(firstPatience(), func() { stop(silentServer(firstPatience())) })
	defer watchdog.Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, a.address, nil)
	if err != nil {
		return "", unreachable(a.label(), err)
	}
	response, err := (&http.Client{CheckRedirect: checkRedirect}).Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return "", unreachable(a.label(), failed.Err)
	}
	defer response.Body.Close()
	tooLarge := diag.Errorf(diag.LimitSource, a.addressAt, "%s has more than %d bytes", a.label(), mostArchiveBytes).WithHint("unpack it, and give the folder")
	switch {
	case response.StatusCode == http.StatusNotFound, response.StatusCode == http.StatusGone:
		return "", diag.Errorf(diag.SourceMissing, a.addressAt, "the server has no %s", a.label()).WithHint("check the URL")
	case response.StatusCode != http.StatusOK:
		return "", unreachable(a.label(), fmt.Errorf("the server answered with status %d", response.StatusCode))
	case response.ContentLength > mostArchiveBytes:
		return "", tooLarge
	}
	sum := sha256.New()
	for size := int64(0); size <= mostArchiveBytes; {
		watchdog.Reset(max(firstPatience(), laterAnswer))
		n, err := io.CopyN(io.MultiWriter(to, sum), response.Body, 1<<20)
		if size += n; errors.Is(err, io.EOF) && size <= mostArchiveBytes {
			return hex.EncodeToString(sum.Sum(nil)), nil
		} else if err != nil && !errors.Is(err, io.EOF) {
			return "", unreachable(a.label(), err)
		}
	}
	return "", tooLarge
}

func (a archiveRemote) unpack(name string, into cacheEntry, fetched *snapshot) error {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return err
	}
	defer archive.Close()
	// Every name and size is checked before anything is unpacked.
	var members []*zip.File
	for _, member := range archive.File {
		name, mode := strings.ReplaceAll(member.Name, `\`, "/"), member.Mode()
		if mode.IsDir() || strings.HasSuffix(name, "/") || strings.HasPrefix(name, "__MACOSX/") {
			continue
		}
		next := item{Path: path.Clean(name), Kind: kindSpecial}
		switch {
		case mode.IsRegular():
			next.Kind, next.Executable, next.Size = kindFile, mode&0o111 != 0, int64(min(member.UncompressedSize64, uint64(mostFetchedBytes)+1))
		case mode&fs.ModeSymlink != 0:
			next.Kind = kindLink
		}
		if err := fetched.add(a.label(), next); err != nil {
			return err
		}
		members = append(members, member)
	}
	for i, member := range members {
		if err := unpackMember(member, &fetched.Items[i], into); err != nil {
			return err
		}
	}
	return nil
}

func unpackMember(member *zip.File, listed *item, into cacheEntry) error {
	content, err := member.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	if listed.Kind == kindFile {
		listed.Blob, err = into.store(content, listed.Size, sha256IDLength)
		return err
	}
	target, err := io.ReadAll(io.LimitReader(content, longestLink))
	listed.Target = string(target)
	return err
}

// checkDownloadURL admits https, and plain http only for this machine.
func checkDownloadURL(address string) error {
	parsed, err := url.Parse(address)
	switch {
	case err != nil || parsed.Host == "":
		return errors.New("this is not a URL")
	case parsed.User != nil:
		return errors.New("the URL holds a user or a password, which do not belong in a spec")
	case net.ParseIP(parsed.Hostname()).IsLinkLocalUnicast():
		return errors.New("the URL names a link-local address")
	case parsed.Scheme != "https" && (parsed.Scheme != "http" || !isLoopback(parsed)):
		return errors.New("the URL is not https")
	}
	return nil
}

func checkRedirect(next *http.Request, earlier []*http.Request) error {
	switch {
	case len(earlier) >= mostRedirects:
		return errors.New("the server redirects too often")
	case isLoopback(next.URL) && !isLoopback(earlier[0].URL):
		return errors.New("the server redirects to this machine")
	}
	return checkDownloadURL(next.URL.String())
}

func isLoopback(address *url.URL) bool {
	return address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback()
}
