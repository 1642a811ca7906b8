// Package specs embeds the built-in ports.
package specs

import "embed"

// FS holds one folder for each port.
//
//go:embed all:*
var FS embed.FS
