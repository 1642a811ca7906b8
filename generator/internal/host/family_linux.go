package host

import (
	"os"
	"strconv"
	"strings"
)

// processTable reads /proc, because a small container has no ps.
func processTable() map[int]processInfo {
	// These count from the field after the program's name, which may itself hold spaces.
	const parentField, startField = 1, 19
	table := map[int]processInfo{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		data, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		stat := string(data)
		if fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:]); len(fields) > startField {
			parent, _ := strconv.Atoi(fields[parentField])
			table[pid] = processInfo{parent: parent, started: fields[startField]}
		}
	}
	return table
}
