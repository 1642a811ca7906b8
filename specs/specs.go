// Package specs embeds the built-in ports.
package specs

import "embed"

// FS holds one folder for each port.
// Dot files are left out, as gen types writes some; a plugin folder needs its own.
//
//go:embed * all:example/plugin
var FS embed.FS
