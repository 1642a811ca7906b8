package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"dshgen/generator/internal/dsh"
)

// author generates the same synthetic text on every run. Its words follow Zipf's law, so that the text compresses about
// as well as real documents do.
type author struct {
	random *rand.Rand
	zipf   *rand.Zipf
	words  []string
}

func newAuthor() *author {
	random := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields("the of and to a in is for that with each before after when must file step result check review")
	syllables := strings.Fields("al an ar at con de en er in ing ion is it le ment on or pro re ro se st te ter ti ur ve")
	for len(words) < 4000 {
		var word strings.Builder
		for range 2 + random.IntN(3) {
			word.WriteString(syllables[random.IntN(len(syllables))])
		}
		words = append(words, word.String())
	}
	return &author{random: random, zipf: rand.NewZipf(random, 1.2, 2, uint64(len(words)-1)), words: words}
}

func (a *author) word() string { return a.words[a.zipf.Uint64()] }

func (a *author) phrase(length int) string {
	words := make([]string, length)
	for i := range words {
		words[i] = a.word()
	}
	return strings.Join(words, " ")
}

// markdown has headings, lists, code, paths, tool names to rewrite, and the terms that the rules look for.
func (a *author) markdown(size, terms int) string {
	var text strings.Builder
	for section := 0; text.Len() < size; section++ {
		fmt.Fprintf(&text, "## Step %d: %s\n\n%s, %s.\n%s.\n\n", section, a.phrase(3), a.phrase(20), a.phrase(25), a.phrase(40))
		fmt.Fprintf(&text, "- Use the Read tool on `%s.json`: %s.\n- See term%d for %s.\n\n", a.word(), a.phrase(12), section%terms, a.phrase(12))
		if section%4 == 0 {
			fmt.Fprintf(&text, "```sh\n%s --%s %s\n```\n\n", a.word(), a.word(), a.word())
		}
	}
	return text.String()
}

func (a *author) python(size int) string {
	var text strings.Builder
	for text.Len() < size {
		value := a.word() + "_" + a.word()
		fmt.Fprintf(&text, "def %s_%s(%s, limit=%d):\n    \"\"\"%s.\"\"\"\n", a.word(), a.word(), value, a.random.IntN(500), a.phrase(14))
		fmt.Fprintf(&text, "    if not %s:\n        raise ValueError(%q)\n    return %[1]s.%[3]s[:limit]\n\n\n", value, a.phrase(6), a.word())
	}
	return text.String()
}

// fill adds files of the given total size to a plugin: Markdown under docs/ and Python under scripts/, in turn.
func (a *author) fill(plugin string, files int, bytes int64) error {
	for i := range files {
		size := int(bytes / int64(files))
		name, text := fmt.Sprintf("docs/part%d/page%d.md", i/100, i), func(size int) string { return a.markdown(size, 1) }
		if i%2 == 1 {
			name, text = fmt.Sprintf("scripts/part%d/tool%d.py", i/100, i), a.python
		}
		if err := writeFile(filepath.Join(plugin, name), text(size)[:size]); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(name, text string) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, []byte(text), 0o644)
}

// shape is the size of a synthetic port.
type shape struct {
	skills, skillBytes int
	rules              int
	files              int
	payloadBytes       int64
}

// port writes a Claude Code plugin with its spec, and returns the spec's folder.
func (b bench) port(size shape) (string, error) {
	dir := filepath.Join(b.work, fmt.Sprintf("port-%d-%d-%d-%d", size.skills, size.skillBytes, size.rules, size.files))
	plugin, writer := filepath.Join(dir, "plugin"), newAuthor()
	var spec strings.Builder
	spec.WriteString("spec: 1\ndsh: " + dsh.NewestTested() + "\npackage: {name: dsh-synthetic, license: MIT}\nsource: {path: plugin, dialect: claude}\nadapt:\n  rules:\n")
	for i := range size.rules {
		pattern := fmt.Sprintf("find: term%d", i)
		if i%5 == 4 {
			pattern = fmt.Sprintf("regex: 'term%d (for|of)'", i)
		}
		fmt.Fprintf(&spec, "    - {id: rule-%d, %s, replace: word%[1]d}\n", i, pattern)
	}
	for i := range size.skills {
		text := fmt.Sprintf("---\nname: skill-%d\ndescription: Use it for %s.\n---\n\n", i, writer.phrase(20)) +
			writer.markdown(size.skillBytes, size.rules)
		if err := writeFile(filepath.Join(plugin, "skills", fmt.Sprint("skill-", i), "SKILL.md"), text); err != nil {
			return "", err
		}
	}
	if err := writer.fill(plugin, size.files, size.payloadBytes); err != nil {
		return "", err
	}
	return dir, writeFile(filepath.Join(dir, "port.yaml"), spec.String())
}
