package host

import (
	"os"
	"sync"
)

// processInfo is one line of the system's process table.
type processInfo struct {
	parent int
	// started tells a process from a later one that got the same id.
	started string
}

// family remembers a program's descendants. DSH gives its commands process groups of their own,
// so they outlive a DSH that crashes, and then nothing else connects them to it.
type family struct {
	mu      sync.Mutex
	members map[int]string
}

// note adds the living descendants of the leader, and of the members so far.
func (f *family) note(leader int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.grow(processTable(), leader)
}

func (f *family) grow(table map[int]processInfo, leader int) {
	if f.members == nil {
		f.members = map[int]string{}
	}
	for pid, started := range f.members {
		if table[pid].started != started {
			delete(f.members, pid)
		}
	}
	for known := -1; known != len(f.members); {
		known = len(f.members)
		for pid, info := range table {
			if _, related := f.members[info.parent]; related || info.parent == leader {
				f.members[pid] = info.started
			}
		}
	}
}

// kill ends the members that still live. The leader has ended, so its id no longer stands for it.
func (f *family) kill() {
	const noLeader = -1
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.members) == 0 {
		return
	}
	f.grow(processTable(), noLeader)
	for pid := range f.members {
		if member, err := os.FindProcess(pid); err == nil {
			_ = member.Kill()
			_ = member.Release()
		}
	}
}
