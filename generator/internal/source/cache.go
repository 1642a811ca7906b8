package source

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"dshgen/generator/internal/diag"
)

// remote is a source that must be fetched.
type remote interface {
	// key identifies its cache entry.
	key() string
	// label is what diagnostics and progress call it.
	label() string
	fetch(ctx context.Context, into cacheEntry, progress func(string)) (*snapshot, error)
	origin(fetched *snapshot) Origin
}

// cacheEntry is the folder of one fetched source. Each file arrives by rename and the index comes last,
// so readers need no lock.
type cacheEntry string

var errNotCached = errors.New("not in the cache, or damaged")

func newCacheEntry(key string) (cacheEntry, error) {
	root := os.Getenv("GEN_CACHE")
	if root == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return "", err
		}
		root = filepath.Join(user, "dshgen")
	}
	sum := sha256.Sum256([]byte(key))
	// The number is the format of an entry.
	dir, err := filepath.Abs(filepath.Join(root, "sources-1", hex.EncodeToString(sum[:16])))
	return cacheEntry(dir), err
}

func (c cacheEntry) index() string   { return filepath.Join(string(c), "index") }
func (c cacheEntry) blobs() string   { return filepath.Join(string(c), "blobs") }
func (c cacheEntry) scratch() string { return filepath.Join(string(c), "scratch") }

func (r Request) openFetched(ctx context.Context, from remote) (*Source, error) {
	cached, err := newCacheEntry(from.key())
	if err != nil {
		return nil, cacheProblem(err)
	}
	if opened, err := r.openCached(ctx, from, cached); !errors.Is(err, errNotCached) {
		return opened, err
	}
	lock, err := cached.lock(ctx)
	if err != nil {
		return nil, cacheProblem(err)
	}
	defer lock.Close()
	// Another build may have fetched it while this one waited.
	if opened, err := r.openCached(ctx, from, cached); !errors.Is(err, errNotCached) {
		return opened, err
	}
	if err := r.refill(ctx, from, cached); err != nil {
		return nil, cacheProblem(err)
	}
	opened, err := r.openCached(ctx, from, cached)
	return opened, cacheProblem(err)
}

// cacheProblem reports an error that is not already a diagnostic as a problem with the cache folder.
func cacheProblem(err error) error {
	if _, known := errors.AsType[diag.Diagnostic](err); known || err == nil {
		return err
	}
	return diag.Environmentf(diag.SourceCache, "cannot use the source cache: %v", err).
		WithHint("free some space, or set GEN_CACHE to a folder that can be written")
}

// openCached checks every file that it lists against its digest.
func (r Request) openCached(ctx context.Context, from remote, cached cacheEntry) (*Source, error) {
	fetched, ok := cached.load()
	if !ok {
		return nil, errNotCached
	}
	opened, err := r.list(newWalker(ctx, fetched.folder(cached.blobs()), from.label()), from.origin(fetched))
	if err == nil && !sameFiles(opened, opened) {
		return nil, errNotCached
	}
	return opened, err
}

func (r Request) refill(ctx context.Context, from remote, cached cacheEntry) error {
	progress := func(line string) {
		if r.Progress != nil {
			r.Progress(line)
		}
	}
	if _, err := os.Lstat(cached.index()); err == nil {
		progress("the cached copy of " + from.label() + " is damaged")
	}
	progress("fetching " + from.label())
	if err := cached.prepare(); err != nil {
		return err
	}
	defer os.RemoveAll(cached.scratch())
	fetched, err := from.fetch(ctx, cached, func(line string) { progress(from.label() + ": " + line) })
	if err != nil {
		return err
	}
	return cached.save(fetched)
}

func (c cacheEntry) lock(ctx context.Context) (*flock.Flock, error) {
	if err := os.MkdirAll(filepath.Dir(string(c)), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(string(c) + ".lock")
	_, err := lock.TryLockContext(ctx, 20*time.Millisecond)
	return lock, err
}

// prepare clears what a killed fetch left. Blobs stay: a build of another folder may be reading them.
func (c cacheEntry) prepare() error {
	if os.MkdirAll(c.blobs(), 0o700) != nil {
		if err := errors.Join(os.RemoveAll(string(c)), os.MkdirAll(c.blobs(), 0o700)); err != nil {
			return err
		}
	}
	return errors.Join(os.RemoveAll(c.scratch()), os.Mkdir(c.scratch(), 0o700))
}

// load reads the index, which starts with the SHA-256 of the remaining bytes.
func (c cacheEntry) load() (*snapshot, bool) {
	data, err := os.ReadFile(c.index())
	if err != nil || len(data) < sha256.Size || sha256.Sum256(data[sha256.Size:]) != [sha256.Size]byte(data) {
		return nil, false
	}
	var fetched snapshot
	err = gob.NewDecoder(bytes.NewReader(data[sha256.Size:])).Decode(&fetched)
	return &fetched, err == nil
}

// save uses gob because, unlike JSON, it keeps names that are not UTF-8.
func (c cacheEntry) save(fetched *snapshot) error {
	var body bytes.Buffer
	if err := gob.NewEncoder(&body).Encode(fetched); err != nil {
		return err
	}
	sum := sha256.Sum256(body.Bytes())
	incoming := filepath.Join(c.scratch(), "index")
	if err := os.WriteFile(incoming, append(sum[:], body.Bytes()...), 0o600); err != nil {
		return err
	}
	return replace(incoming, c.index())
}

// store keeps content under its git object id, and returns that.
func (c cacheEntry) store(content io.Reader, size int64, idLength int) (string, error) {
	incoming := filepath.Join(c.scratch(), "blob")
	file, err := os.Create(incoming)
	if err != nil {
		return "", err
	}
	sum := blobHash(idLength, size)
	_, err = io.CopyN(io.MultiWriter(file, sum), content, size)
	if err := errors.Join(err, file.Close()); err != nil {
		return "", err
	}
	id := hex.EncodeToString(sum.Sum(nil))
	return id, replace(incoming, filepath.Join(c.blobs(), id))
}

// replace renames, even when damage has left a folder in the file's place.
func replace(from, to string) error {
	if os.Rename(from, to) == nil {
		return nil
	}
	return errors.Join(os.RemoveAll(to), os.Rename(from, to))
}
