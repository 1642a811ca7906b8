package needs

import (
	_ "embed"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/reference"
)

var (
	// The list has the standard modules of Python 3.9 to 3.14.
	//
	//go:embed python-modules.txt
	standardModuleList string
	standardModules    = strings.Fields(standardModuleList)

	importLine     = regexp.MustCompile(`^([ \t]*)(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+\(?([^#;]*)`)
	pythonVariable = regexp.MustCompile(`(?:environ(?:\.get\(|\[)|getenv\()\s*['"]([A-Z]\w*)`)
	pythonProgram  = regexp.MustCompile(`(?:subprocess\.\w+\(|cmd = |command = )\s*\[\s*['"]([\w.+-]+)['"]`)
)

func (r *reader) readPython(s script) {
	if strings.Contains(s.text, "environ") || strings.Contains(s.text, "getenv") {
		r.found.Secrets = append(r.found.Secrets, s.uses(pythonVariable)...)
	}
	if strings.Contains(s.text, "subprocess") {
		r.found.Programs = append(r.found.Programs, s.uses(pythonProgram)...)
	}
	offset, inString := 0, false
	for line := range strings.Lines(s.text) {
		if !inString && strings.Contains(line, "import") {
			r.readImport(s, line, offset)
		}
		if (strings.Count(line, `"""`)+strings.Count(line, "'''"))%2 == 1 {
			inString = !inString
		}
		offset += len(line)
	}
}

// readImport takes only an import that is not indented for a need. Any other may be caught, or never be reached.
func (r *reader) readImport(s script, line string, offset int) {
	found := importLine.FindStringSubmatch(line)
	if found == nil {
		return
	}
	isCertain, from := found[1] == "", found[2]
	for item := range strings.SplitSeq(found[3], ",") {
		module, _, _ := strings.Cut(strings.TrimSpace(item), " ")
		if from != "" {
			r.readModule(s, from)
			module = strings.TrimSuffix(from, ".") + "." + module
		}
		r.readModule(s, module)
		switch top, _, _ := strings.Cut(module, "."); {
		case top == "", r.pythonNames[top], slices.Contains(standardModules, top):
		case top == r.Inventory.Plugin.Name:
			r.found.OwnFolder = append(r.found.OwnFolder, s.use("imports the plugin's folder by its name", offset))
		case isCertain:
			r.found.PythonModules = append(r.found.PythonModules, s.use(top, offset))
		}
	}
}

func (r *reader) readModule(s script, module string) {
	relative := strings.ReplaceAll(strings.Trim(strings.TrimPrefix(module, r.Inventory.Plugin.Name+"."), "."), ".", "/")
	for _, base := range reference.Bases(s.path) {
		for _, ending := range []string{".py", "/__init__.py"} {
			if file, ships := r.Files.Find(path.Join(base, relative+ending)); ships {
				r.readScript(file.Path)
				return
			}
		}
	}
}

// distributions names the packages of well-known modules. A guess from a module's name alone could install a
// stranger's package.
var distributions = map[string]string{
	"PIL": "pillow", "aiohttp": "aiohttp", "anthropic": "anthropic", "boto3": "boto3", "bs4": "beautifulsoup4", "click": "click",
	"cv2": "opencv-python", "dateutil": "python-dateutil", "defusedxml": "defusedxml", "docx": "python-docx", "dotenv": "python-dotenv",
	"fitz": "pymupdf", "httpx": "httpx", "imageio": "imageio", "jinja2": "jinja2", "jsonschema": "jsonschema", "jwt": "pyjwt", "lxml": "lxml",
	"markdown": "markdown", "matplotlib": "matplotlib", "mcp": "mcp", "networkx": "networkx", "numpy": "numpy", "openai": "openai",
	"openpyxl": "openpyxl", "packaging": "packaging", "pandas": "pandas", "pdf2image": "pdf2image", "pdfplumber": "pdfplumber",
	"playwright": "playwright", "pptx": "python-pptx", "psutil": "psutil", "pydantic": "pydantic", "pypdf": "pypdf", "reportlab": "reportlab",
	"requests": "requests", "rich": "rich", "scipy": "scipy", "skimage": "scikit-image", "sklearn": "scikit-learn", "sympy": "sympy",
	"tomli": "tomli", "tqdm": "tqdm", "typer": "typer", "typing_extensions": "typing-extensions", "yaml": "pyyaml",
}

// Distribution names the package that provides a well-known module, or gives "".
func Distribution(module string) string { return distributions[module] }

// Provides reports whether a requirement is likely to bring a module: packages are mostly named after theirs.
func Provides(requirement, module string) bool {
	name, wanted := RequirementName(requirement), normalName(module)
	return strings.Contains(name, wanted) || distributions[module] != "" && strings.HasPrefix(name, distributions[module])
}
