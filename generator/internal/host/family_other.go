//go:build unix && !linux

package host

import (
	"os/exec"
	"strconv"
	"strings"
)

func processTable() map[int]processInfo {
	table := map[int]processInfo{}
	out, _ := exec.Command("ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "lstart=").Output()
	for line := range strings.Lines(string(out)) {
		if fields := strings.Fields(line); len(fields) > 2 {
			pid, _ := strconv.Atoi(fields[0])
			parent, _ := strconv.Atoi(fields[1])
			table[pid] = processInfo{parent: parent, started: strings.Join(fields[2:], " ")}
		}
	}
	return table
}
