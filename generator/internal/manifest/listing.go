package manifest

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/fileset"
)

// Listing is what a package says of itself to people who browse for one.
type Listing struct {
	// Title and Description are by language. Neither holds a blank text.
	Title, Description           map[string]string
	Author, Homepage, Repository string
	Keywords                     []string
	// Tuple is the range of DSH versions that admit the package.
	Tuple string
	// Icon is the zero File if the package has none.
	Icon fileset.File
}

// ReadListing reads a tarball that gen built.
func ReadListing(file string) (Listing, error) {
	files, err := openTarball(file)
	if err != nil {
		return Listing{}, fmt.Errorf("%s: %w", file, err)
	}
	var written packageJSON
	if err := files.decode(PackageFile, &written); err != nil {
		return Listing{}, err
	}
	listing := Listing{
		Title: map[string]string{}, Description: map[string]string{},
		Author: written.Author, Homepage: written.Homepage, Keywords: written.Keywords, Tuple: written.Engines.DSH,
	}
	if written.Repository != nil {
		listing.Repository = written.Repository.URL
	}
	if icon := path.Clean(written.Icon); files.has(icon) {
		data, err := files.read(icon)
		if err != nil {
			return Listing{}, err
		}
		listing.Icon = fileset.Bytes(icon, data)
	}
	return listing, listing.addLocales(files)
}

func (l Listing) addLocales(files tarball) error {
	for _, name := range slices.Sorted(maps.Keys(files.names)) {
		if path.Dir(name) != "locale" || path.Ext(name) != ".json" {
			continue
		}
		var locale struct {
			Meta struct{ Title, Description string }
		}
		if err := files.decode(name, &locale); err != nil {
			return err
		}
		language := strings.TrimSuffix(path.Base(name), ".json")
		if title := strings.TrimSpace(locale.Meta.Title); title != "" {
			l.Title[language] = title
		}
		if description := strings.TrimSpace(locale.Meta.Description); description != "" {
			l.Description[language] = description
		}
	}
	return nil
}

func (t tarball) decode(name string, into any) error {
	data, err := t.read(name)
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		return fmt.Errorf("%s in %s: %w", name, t.path, err)
	}
	return nil
}
