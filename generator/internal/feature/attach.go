package feature

import (
	"path"
	"regexp"
	"strings"

	"dshgen/generator/internal/dialect"
)

// attachData says which files of the project bring a rule into the conversation. Each field is a regular expression.
type attachData struct {
	Pattern string `json:"pattern"`
	Except  string `json:"except,omitempty"`
}

// attachOf returns nil for a document that no file brings.
func (v *invoking) attachOf(d dialect.Document) *attachData {
	if !d.ModelInvocable {
		return nil
	}
	var wanted, excepted []string
	for _, written := range d.Files {
		glob, isException := strings.CutPrefix(written, "!")
		if strings.HasSuffix(glob, "/") {
			glob += "**"
		}
		glob = path.Clean("/" + glob)[1:]
		switch _, err := regexp.Compile(globPattern(glob)); {
		case err != nil:
			v.part.Skipped = append(v.part.Skipped, dialect.Skipped{
				What: "the pattern " + written + " of " + d.Name, Path: d.Path, Reason: "it is not a valid glob, so it matches no file",
			})
		case isException:
			excepted = append(excepted, glob)
		default:
			wanted = append(wanted, glob)
		}
	}
	if wanted == nil {
		return nil
	}
	data := &attachData{Pattern: filesPattern(wanted)}
	if excepted != nil {
		data.Except = filesPattern(excepted)
	}
	return data
}
