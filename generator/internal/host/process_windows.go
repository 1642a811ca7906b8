package host

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func ownGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// terminate cannot be gentle: Windows has no signal that asks a program without a window to end.
func terminate(leader *os.Process) { killGroup(leader) }

func killGroup(leader *os.Process) {
	// The id of a process that was waited for may already belong to another.
	_ = leader.WithHandle(func(uintptr) {
		_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run()
	})
}

// processTable is empty here: taskkill follows the tree of processes by itself.
func processTable() map[int]processInfo { return nil }
