//go:build unix

package acceptance

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// onlyWheelsIn is the environment in which pip and uv install from one folder, and ask no index.
func onlyWheelsIn(folder string) []string {
	return []string{"PIP_NO_INDEX=1", "PIP_FIND_LINKS=" + folder, "UV_OFFLINE=1", "UV_NO_CACHE=1", "UV_FIND_LINKS=" + folder}
}

// writeWheel makes a distribution of one module, which has its name.
func writeWheel(t *testing.T, folder, module, version, code string) string {
	t.Helper()
	release := module + "-" + version
	var data bytes.Buffer
	wheel := zip.NewWriter(&data)
	for name, text := range map[string]string{
		module + ".py":                  code,
		release + ".dist-info/METADATA": fmt.Sprintf("Metadata-Version: 2.1\nName: %s\nVersion: %s\n", module, version),
		release + ".dist-info/WHEEL":    "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
		release + ".dist-info/RECORD":   module + ".py,,\n",
	} {
		file, err := wheel.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(file, text)
	}
	path := filepath.Join(folder, release+"-py3-none-any.whl")
	if err := errors.Join(wheel.Close(), os.WriteFile(path, data.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}
