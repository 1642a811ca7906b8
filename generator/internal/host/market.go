package host

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// CheckMarketIndex has this DSH's own reader parse an index for its plugin market. An error says what the reader
// refused. The result is false if there is no reader to ask: in an early release, or a DSH that Setup did not install.
func (h *Host) CheckMarketIndex(ctx context.Context, index []byte) (checked bool, err error) {
	if len(h.Tools) == 0 {
		return false, nil
	}
	dir, err := os.MkdirTemp("", "dshgen-")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(dir)
	script, file := filepath.Join(dir, "market.mjs"), filepath.Join(dir, "market.json")
	if err := writeScript("market.ts", script, api.BuildOptions{}); err != nil {
		return false, err
	}
	if err := writeFile(file, index); err != nil {
		return false, err
	}
	nodeModules := filepath.Dir(h.Tools[0])
	out, err := run(ctx, h.Tools.invocation("node", script, nodeModules, file))
	return strings.TrimSpace(out.Stdout) == "read", err
}
