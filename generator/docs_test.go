package generator_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"
)

var repository = os.DirFS("..")

func repositoryFiles(t *testing.T, pattern string) []string {
	t.Helper()
	names, err := doublestar.Glob(repository, pattern, doublestar.WithNoFollow())
	if err != nil || len(names) == 0 {
		t.Fatalf("%s matches no file: %v", pattern, err)
	}
	return slices.DeleteFunc(names, func(name string) bool { return strings.Contains(name, "/testdata/") })
}

// pageText leaves out fenced code, where a link or a heading is only an example.
func pageText(t *testing.T, name string) string {
	t.Helper()
	page, err := fs.ReadFile(repository, name)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile("(?ms)^ *```.*?^ *```$").ReplaceAllString(string(page), "")
}

func TestTheArchitecturePageNamesEveryPackage(t *testing.T) {
	firstCells := strings.Join(regexp.MustCompile(`(?m)^\|[^|]*`).FindAllString(pageText(t, "docs/architecture.md"), -1), "")
	missing := map[string]bool{}
	for _, file := range repositoryFiles(t, "{cmd,generator,specs,templates}/**/*.go") {
		name := strings.TrimPrefix(path.Dir(file), "generator/internal/")
		if !strings.Contains(firstCells, "`"+name+"`") && !missing[name] {
			missing[name] = true
			t.Errorf("no table in docs/architecture.md has a row for `%s`", name)
		}
	}
}

func TestTheReadmeLinksEveryPage(t *testing.T) {
	readme := pageText(t, "README.md")
	for _, page := range repositoryFiles(t, "docs/**/*.md") {
		if !strings.Contains(readme, "]("+page+")") {
			t.Errorf("README.md has no link to %s", page)
		}
	}
}

func TestRelativeLinksLeadSomewhere(t *testing.T) {
	codeSpan, link := regexp.MustCompile("``.*?``|`[^`\n]*`"), regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	anchors := map[string][]string{}
	pages := append(repositoryFiles(t, "docs/**/*.md"), "README.md")
	for _, page := range pages {
		anchors[page] = anchorsOf(pageText(t, page))
	}
	for _, page := range pages {
		for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(pageText(t, page), ""), -1) {
			target, anchor := page, match[2]
			if match[1] != "" {
				target = path.Join(path.Dir(page), match[1])
			}
			if _, err := fs.Stat(repository, target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchors[target], anchor) {
				t.Errorf("%s: %s has no anchor #%s", page, target, anchor)
			}
		}
	}
}

// anchorsOf lists a page's explicit anchors, and those that GitHub gives its headings.
func anchorsOf(text string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, match := range regexp.MustCompile(`(?m)^#+ (.*)|<a id="(.*?)"`).FindAllStringSubmatch(text, -1) {
		title := strings.ToLower(match[1] + match[2])
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(title, ""), " ", "-"))
	}
	return anchors
}
