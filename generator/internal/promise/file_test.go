package promise

import (
	"encoding/json"
	"testing"
)

func TestSharedStderrIsReadFromOldAndNewPackages(t *testing.T) {
	for parts, want := range map[string]bool{
		`[{"name": "skills"}]`:                      false,
		`[{"name": "skills"}, {"name": "hooks"}]`:   true,
		`[{"name": "mcp"}]`:                         true,
		`[{"name": "mcp", "sharesStderr": false}]`:  false,
		`[{"name": "other", "sharesStderr": true}]`: true,
	} {
		var read Package
		if err := json.Unmarshal([]byte(`{"format": 1, "parts": `+parts+`}`), &read); err != nil || read.SharesStderr() != want {
			t.Errorf("%s: got %t, %v", parts, read.SharesStderr(), err)
		}
	}
}
