package install

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"dshgen/generator/internal/diag"
)

// Turn is the right to change a profile. One gen at a time has it in a DSH home, from its first look at the profile until
// it is done, so that each sees what the one before it installed.
type Turn struct {
	*Target
	// Work is a private folder that lasts as long as the turn, on the disk where its files will be kept.
	Work string
	lock *flock.Flock
}

// TakeTurn waits for any other gen to finish, after a call to waiting, and clears up after one that was killed.
func (t *Target) TakeTurn(ctx context.Context, waiting func()) (*Turn, error) {
	dir := filepath.Join(t.home, shelvesFolder)
	turn := &Turn{Target: t, Work: filepath.Join(dir, ".work"), lock: flock.New(filepath.Join(dir, ".lock"))}
	if err := turn.begin(ctx, waiting); err != nil {
		_ = turn.lock.Unlock()
		return nil, diag.Environmentf(diag.InstallFailed, "the profile %s cannot be changed: %v", t.Name, err).
			WithHint("check the free space and the permissions in %s", t.home)
	}
	return turn, nil
}

func (t *Turn) begin(ctx context.Context, waiting func()) error {
	if err := os.MkdirAll(filepath.Dir(t.Work), 0o755); err != nil {
		return err
	}
	isFree, err := t.lock.TryLock()
	if err == nil && !isFree {
		waiting()
		_, err = t.lock.TryLockContext(ctx, 100*time.Millisecond)
	}
	if err != nil {
		return err
	}
	if err := t.clearStages(); err != nil {
		return err
	}
	t.tidyAfterKill()
	if err := os.RemoveAll(t.Work); err != nil {
		return err
	}
	return os.Mkdir(t.Work, 0o700)
}

// End lets the next gen go on.
func (t *Turn) End() {
	_ = os.RemoveAll(t.Work) // At worst it stays until the next turn.
	_ = t.lock.Unlock()
}
