// Package templates embeds what goes into generated packages and scaffolds.
package templates

import "embed"

// FS holds package/ (text templates), runtime/ (TypeScript) and scaffold/.
//
//go:embed all:*
var FS embed.FS
