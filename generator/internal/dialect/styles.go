package dialect

import (
	"fmt"
	"hash/crc32"
)

// style is an output style. It becomes an instruction that holds only while the user has picked it.
const style Kind = "output style"

func (r *reader) styleFiles() []candidate {
	return r.placesOf(style, "outputStyles", r.host.Layout.Styles, ".md")
}

func (g *reading) readStyle() {
	d := &g.document
	d.Kind, d.Style, d.Forced = Instruction, true, g.flag("force-for-plugin", false, false)
	if d.Name == "" {
		// The user picks it by upstream's name, so this one only names its file.
		d.Name = fmt.Sprintf("style-%08x", crc32.ChecksumIEEE([]byte(d.Path)))
	}
	if !g.flag("keep-coding-instructions", false, true) {
		g.drop("keep-coding-instructions", "DSH's own instructions always stay")
	}
}
