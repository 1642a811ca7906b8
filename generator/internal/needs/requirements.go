package needs

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"github.com/pelletier/go-toml/v2"

	"dshgen/generator/internal/charset"
	"dshgen/generator/internal/fileset"
)

var (
	// A requirement of this form can be neither an installer's option, nor a URL, nor a path.
	namedRequirement = regexp.MustCompile(`^([A-Za-z0-9][\w.-]*)(?:\[[\w.,-]+\])?(?:(?:[<>=!~]=|[<>]|===)\d[\w.!+*-]*,?)*(?:; [\w"'.<>=!~() -]+)?$`)
	pinned           = regexp.MustCompile(`^[A-Za-z0-9][\w.-]*(\[[\w.,-]+\])?==\d[\w.!+-]*$`)
	separators       = regexp.MustCompile(`[-_.]+`)
	leastVersion     = regexp.MustCompile(`(?:>=|~=|==|\^)\s*(3\.\d{1,2})`)
	inlineBlock      = regexp.MustCompile(`(?m)^# /// script[ \t]*\n((?:#(?: .*)?\n)+?)# ///[ \t]*$`)
	commentSign      = regexp.MustCompile(`(?m)^# ?`)
	// afterRequirement is a comment, or the hashes that pip-compile adds.
	afterRequirement = regexp.MustCompile(`(?:^|\s)(?:#|--hash).*`)
	includeOption    = regexp.MustCompile(`^(?:-r|--requirement)[ =]*(\S+)$`)
)

// IsNamed reports whether a requirement names a package of the index, with any versions and conditions.
func IsNamed(requirement string) bool { return namedRequirement.MatchString(requirement) }

// IsPinned reports whether a requirement names exactly one version.
func IsPinned(requirement string) bool { return pinned.MatchString(requirement) }

// RequirementName gives a requirement's package, as the index spells it.
func RequirementName(requirement string) string {
	if found := namedRequirement.FindStringSubmatch(requirement); found != nil {
		return normalName(found[1])
	}
	return ""
}

func normalName(name string) string { return strings.ToLower(separators.ReplaceAllString(name, "-")) }

// Requirement is a Python package that a plugin declares, and the file that does.
type Requirement struct{ Text, File string }

// Declared is what a plugin says that its Python scripts need.
type Declared struct {
	// Version is the least one, such as 3.11, or empty.
	Version      string
	Requirements []Requirement
	// Skipped says, in sentences, what could not be taken over.
	Skipped []string

	files fileset.Set
	read  map[string]bool
}

// DeclaredPython reads requirements.txt, pyproject.toml, and the metadata at the top of a script (PEP 723).
func DeclaredPython(files fileset.Set) Declared {
	d := Declared{files: files, read: map[string]bool{}}
	for _, file := range files {
		switch base := strings.ToLower(path.Base(file.Path)); {
		case sampleFolder.MatchString(file.Path):
		case base == "requirements.txt":
			d.readList(file.Path)
		case base == "pyproject.toml":
			d.readProject(file.Path, d.text(file.Path))
		case path.Ext(base) == ".py", path.Ext(base) == "" && file.Executable:
			if text := d.text(file.Path); strings.Contains(text, "# /// script") {
				if block := inlineBlock.FindStringSubmatch(text); block != nil {
					d.readProject(file.Path, "[project]\n"+commentSign.ReplaceAllString(block[1], ""))
				}
			}
		}
	}
	return d
}

func (d *Declared) skip(format string, args ...any) {
	d.Skipped = append(d.Skipped, fmt.Sprintf(format, args...))
}

func (d *Declared) text(name string) string {
	file, _ := d.files.Find(name)
	if file.Size > largestRead {
		return ""
	}
	data, _ := file.Read() // The payload stage reports a file that cannot be read.
	text, err := charset.Decode(name, data)
	if err != nil && path.Ext(name) != "" {
		d.skip("%s cannot be read for Python requirements: %v", name, err)
	}
	return text
}

func (d *Declared) readList(name string) {
	if d.read[name] {
		return
	}
	d.read[name] = true
	for line := range strings.Lines(strings.ReplaceAll(d.text(name), "\\\n", " ")) {
		line = strings.TrimSpace(afterRequirement.ReplaceAllString(line, ""))
		if include := includeOption.FindStringSubmatch(line); include != nil {
			if other, ships := d.files.Find(path.Join(path.Dir(name), include[1])); ships {
				d.readList(other.Path)
				continue
			}
		}
		if line != "" {
			d.add(line, name)
		}
	}
}

func (d *Declared) readProject(name, text string) {
	var declared struct {
		Project struct {
			Python       string `toml:"requires-python"`
			Dependencies []string
		}
	}
	if err := toml.Unmarshal([]byte(text), &declared); err != nil {
		d.skip("%s cannot be read for Python requirements: %v", name, err)
		return
	}
	if least := leastVersion.FindStringSubmatch(declared.Project.Python); least != nil {
		if d.Version == "" || semver.MustParse(least[1]).GreaterThan(semver.MustParse(d.Version)) {
			d.Version = least[1]
		}
	}
	for _, requirement := range declared.Project.Dependencies {
		d.add(requirement, name)
	}
}

func (d *Declared) add(written, file string) {
	versions, condition, _ := strings.Cut(written, ";")
	text := strings.NewReplacer(" ", "", "\t", "", "(", "", ")", "").Replace(versions)
	if condition = strings.TrimSpace(condition); condition != "" {
		text += "; " + condition
	}
	if !IsNamed(text) {
		// A URL may hold a password, so the line is not quoted.
		d.skip("%s has a line that names no package of the index, such as a URL or an option; it is left out of python.requirements", file)
		return
	}
	i := slices.IndexFunc(d.Requirements, func(r Requirement) bool { return RequirementName(r.Text) == RequirementName(text) })
	switch {
	case i >= 0 && d.Requirements[i].Text == text:
	case i >= 0 && IsPinned(text) && IsPinned(d.Requirements[i].Text):
		d.skip("%s asks for %s and %s for %s; one environment can hold only the first", d.Requirements[i].File, d.Requirements[i].Text, file, text)
	default:
		d.Requirements = append(d.Requirements, Requirement{text, file})
	}
}
