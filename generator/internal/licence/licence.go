// Package licence works out the terms under which a package may be passed on.
package licence

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

const (
	fileName = "LICENSE"
	// None is npm's value for a package that grants no licence.
	None = "UNLICENSED"
	// pointer is npm's "SEE LICENSE IN" prefix, for terms that have no SPDX name.
	pointer = "SEE LICENSE IN "
)

var (
	licenceFile       = regexp.MustCompile(`(?i)^(un)?licen[cs]e([-_.][\w.-]*)?$|^copying(\.\w+)?$`)
	noticeFile        = regexp.MustCompile(`(?i)^(notices?|third[-_]?party\w*([-_]\w+)*)(\.(md|txt))?$`)
	nonCommercialID   = regexp.MustCompile(`(?i)\bNC\b|non-?commercial`)
	nonCommercialText = regexp.MustCompile(`(?i)Attribution-NonCommercial|PolyForm Noncommercial`)
)

// Terms are a package's licence, with the files that state it.
type Terms struct {
	// Expression is the manifest's license.
	Expression    string
	NonCommercial bool
	// Private keeps the package out of registries.
	Private bool
	// Files are LICENSE, and upstream's other licence and notice files under notices/.
	Files []fileset.File
}

// Find combines the spec's licence, upstream's declared licence and the licence files of both.
func Find(s *spec.Spec, src *source.Source, declared string) (Terms, diag.List) {
	licences, notices := upstreamFiles(src, licenceFile), upstreamFiles(src, noticeFile)
	upstreamHasOne := len(licences) > 0 || SPDX(declared) != ""
	expression, problems := expressionOf(s, declared)
	terms := Terms{Expression: expression, Private: s.Package.Private}

	if _, err := fs.Stat(s.Folder.FS, fileName); err == nil {
		own, err := s.Folder.Bytes(fileName, limit.DocumentBytes, s.At("package"))
		problems.Add(diag.From(err)...)
		licences = slices.Insert(licences, 0, fileset.Bytes(fileName, own))
	}
	if terms.Expression == "" {
		terms.Expression = None
		if len(licences) > 0 {
			terms.Expression = pointer + fileName
		}
	}
	terms.NonCommercial = nonCommercialID.MatchString(s.Package.License+" "+declared) || slices.ContainsFunc(licences, forbidsCommerce)
	terms.Files = place(licences, notices, cmp.Or(s.Package.License, terms.Expression))

	// A spec can license a folder of its author's own, but not someone else's repository.
	ownFolder := s.Source != nil && s.Source.Path != "" && terms.Expression != None
	if s.Source != nil && !upstreamHasOne && !ownFolder && !terms.Private {
		terms.Private = true
		problems.Add(diag.Warnf(diag.LicenceMissing, s.At("source"), "upstream has no licence, so the package is marked private").
			WithHint("ask its author for one before you share the package; package.private: true accepts this, and package.license covers a source.path of your own"))
	}
	if terms.NonCommercial {
		problems.Add(diag.Notef(diag.LicenceNonCommercial, s.At("package", "license"), "%s is for non-commercial use only (%s)", s.Package.Name, terms.Expression))
	}
	return terms, problems
}

// expressionOf gives the licence that the spec or upstream names, in a form that npm takes, or "".
// A wrong name is only a warning, as earlier releases took any words.
func expressionOf(s *spec.Spec, declared string) (string, diag.List) {
	own := s.Package.License
	switch words := cmp.Or(own, declared); {
	case SPDX(words) != "":
		return SPDX(words), nil
	case strings.EqualFold(words, None):
		return None, nil
	case words == "", strings.HasPrefix(strings.ToUpper(words), pointer):
		return own, nil // Upstream's file has another name in the package.
	}
	const hint = "set package.license to a name from https://spdx.org/licenses, or to %s"
	if own != "" {
		return pointer + fileName, diag.List{diag.Warnf(diag.LicenceInvalid, s.ValueAt("package", "license"),
			"%q is not an SPDX expression, so the package only points at its licence file", own).WithHint(hint, pointer+fileName)}
	}
	return "", diag.List{diag.Warnf(diag.LicenceInvalid, s.At("package"),
		"upstream declares the licence %q, which is not an SPDX expression, so the package does not name it", declared).WithHint(hint, pointer+fileName)}
}

// upstreamFiles returns the plugin's own matching files, else those of the folders above it, nearest first.
func upstreamFiles(src *source.Source, name *regexp.Regexp) []fileset.File {
	var found []fileset.File
	for _, file := range src.Plugin.Files {
		if !strings.Contains(file.Path, "/") && name.MatchString(file.Path) {
			found = append(found, file)
		}
	}
	if len(found) > 0 || src.Outer == nil {
		return found
	}
	for _, file := range src.Outer.Files {
		if name.MatchString(path.Base(file.Path)) {
			found = append(found, file)
		}
	}
	slices.SortStableFunc(found, func(a, b fileset.File) int { return strings.Count(b.Path, "/") - strings.Count(a.Path, "/") })
	return found
}

func forbidsCommerce(file fileset.File) bool {
	if file.Size > limit.DocumentBytes {
		return false
	}
	text, err := file.Read()
	return err == nil && nonCommercialText.Match(text)
}

// place makes the first licence the package's LICENSE, and keeps every other file under notices/.
func place(licences, notices []fileset.File, expression string) []fileset.File {
	if len(licences) == 0 {
		statement := "This package is licensed under " + expression + ". Its source came with no licence text.\n"
		if expression == None {
			statement = "No licence is granted for this package.\n"
		}
		licences = []fileset.File{fileset.Text(fileName, statement)}
	}
	files := slices.Concat(licences, notices)
	for i := range files {
		files[i].Path, files[i].Executable = path.Join("notices", files[i].Path), false
	}
	files[0].Path = fileName
	return files
}
