package feature

import (
	"bytes"
	"cmp"
	"net/http"
	"path"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/spec"
)

// iconBytes is the largest icon that DSH shows.
const iconBytes = 256 << 10

type localeFile struct {
	Meta localeMeta `json:"meta"`
}

type localeMeta struct {
	Title       string `json:"title"`
	Description string `json:"description,omitempty"`
}

// Display ships the title, the description and the icon. DSH shows them from 0.1.7, which also admits
// the packages of every earlier target.
func Display(in *Input) (Part, diag.List) {
	icon, problems := readIcon(in.Spec)
	title, description := DisplayText(in)
	if icon.Path == "" {
		icon = monogram(title.En, in.Spec.Package.Name)
	}
	part := Part{Name: "display", Icon: icon.Path, Files: fileset.Set{icon}}
	locales := map[string]localeMeta{"en": {Title: title.En, Description: description.En}}
	if title.Zh != "" || description.Zh != "" {
		locales["zh"] = localeMeta{Title: cmp.Or(title.Zh, title.En), Description: cmp.Or(description.Zh, description.En)}
	}
	for language, meta := range locales {
		file, err := fileset.JSON("locale/"+language+".json", localeFile{Meta: meta})
		problems.Add(diag.From(err)...)
		part.Files = append(part.Files, file)
	}
	part.Files = fileset.Sorted(part.Files)
	return part, problems
}

// DisplayText gives the title and the description that DSH shows.
func DisplayText(in *Input) (title, description spec.Localized) {
	title, description = in.Spec.Package.Title, in.Spec.Package.Description
	title.En = cmp.Or(title.En, titleOf(in.Spec.Name))
	description.En = cmp.Or(description.En, in.Inventory.Plugin.Description)
	return title, description
}

// titleOf writes a port's name, which is in ASCII kebab-case, as words: code-review gives "Code review".
func titleOf(name string) string {
	first := min(1, len(name))
	return strings.ToUpper(name[:first]) + strings.ReplaceAll(name[first:], "-", " ")
}

// readIcon returns the zero File if there is no icon that DSH would show.
func readIcon(s *spec.Spec) (fileset.File, diag.List) {
	if s.Package.Icon == "" {
		return fileset.File{}, nil
	}
	at := s.ValueAt("package", "icon")
	data, err := s.Folder.Bytes(s.Package.Icon, iconBytes, at)
	if err != nil {
		return fileset.File{}, diag.From(err)
	}
	ending := strings.ToLower(path.Ext(s.Package.Icon))
	if !isImage(ending, data) {
		return fileset.File{}, diag.List{
			diag.Errorf(diag.DisplayIcon, at, "%s is not an image that DSH shows", s.Folder.Name(s.Package.Icon)).
				WithHint("use an SVG, PNG, JPEG or WebP file whose name ends as its format does"),
		}
	}
	return fileset.Bytes("icon"+ending, data), nil
}

func isImage(ending string, data []byte) bool {
	switch ending {
	case ".svg":
		return bytes.Contains(data, []byte("<svg"))
	case ".jpg":
		return isImage(".jpeg", data)
	case ".png", ".jpeg", ".webp":
		return http.DetectContentType(data) == "image/"+ending[1:]
	default:
		return false
	}
}
