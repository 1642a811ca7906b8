package release

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/pack"
)

// MarketFile is the index for DSH's plugin market.
const MarketFile = "market.json"

const (
	marketFormat  = 1
	marketService = "pluginMarket"
	// marketIconBytes is the largest icon that an index may hold.
	marketIconBytes = 32 << 10
)

// Market says how to write the index for DSH's plugin market. The market installs from a registry, never a tarball.
type Market struct {
	Title string
	// Registry is the URL that the packages are published to. Empty means each user's own.
	Registry string
	// Time is given as the time of publishing.
	Time time.Time
}

type marketIndex struct {
	Format int `json:"format"`
	// Generator is for gen alone. DSH ignores it.
	Generator string         `json:"generator"`
	Title     string         `json:"title"`
	Plugins   []marketPlugin `json:"plugins"`
}

// marketPlugin leaves out whatever the market would refuse, as one bad value voids the whole index.
type marketPlugin struct {
	Name        string            `json:"name"`
	Title       map[string]string `json:"title,omitempty"`
	Description map[string]string `json:"description,omitempty"`
	Icon        string            `json:"icon,omitempty"`
	Author      string            `json:"author,omitempty"`
	Homepage    string            `json:"homepage,omitempty"`
	Repository  struct {
		URL string `json:"url"`
	} `json:"repository,omitzero"`
	Versions []marketVersion `json:"versions"`
}

type marketVersion struct {
	Version          string `json:"version"`
	PublishTimestamp int64  `json:"publishTimestamp"`
	Engines          struct {
		DSH string `json:"dsh"`
	} `json:"engines"`
	Source struct {
		Type     string `json:"type"`
		Registry string `json:"registry,omitempty"`
	} `json:"source"`
}

// check finds what would stop write, before the slow steps of a release.
func (m Market) check(out string) error {
	if m.Registry != "" && plainURL(m.Registry) != m.Registry {
		// The URL is not repeated, as it may hold a password.
		return fmt.Errorf("the registry in %s must be an http or https URL with no user, query or fragment", MarketFile)
	}
	return claimMarket(out)
}

// write lists the packages that Publish sends. It returns the zero Asset, and writes nothing, if none is for a DSH
// with a market. checkedBy is the DSH release whose reader took the index.
func (m Market) write(ctx context.Context, out string, packages []Package) (written Asset, checkedBy string, err error) {
	// The market proposes a version with no suffix even when only one with a suffix fits, unless the former is left out.
	listed := slices.DeleteFunc(slices.Clone(packages), func(p Package) bool { return p.withheld() != "" || !hasMarket(p.Target) })
	if len(listed) == 0 {
		return Asset{}, "", nil
	}
	slices.SortFunc(listed, func(a, b Package) int { return semver.MustParse(b.Target).Compare(semver.MustParse(a.Target)) })
	file, err := m.render(out, listed)
	if err != nil {
		return Asset{}, "", err
	}
	if checkedBy, err = askReader(ctx, listed[0].Target, file.Data); err != nil {
		return Asset{}, "", err
	}
	if err := pack.Replace(ctx, out, func() error { return claimMarket(out) }, file); err != nil {
		return Asset{}, "", err
	}
	written, err = describe(out, MarketFile)
	return written, checkedBy, err
}

func hasMarket(release string) bool {
	target, problems := dsh.Resolve(release, diag.Pos{})
	return !problems.Failed() && slices.Contains(target.Line.HostServices, marketService)
}

// askReader uses a DSH that is in the cache already, as a package was just verified in it.
func askReader(ctx context.Context, release string, index []byte) (checkedBy string, err error) {
	installed, err := host.Setup(ctx, release, nil)
	if err != nil {
		return "", err
	}
	checked, err := installed.CheckMarketIndex(ctx, index)
	if err != nil {
		return "", fmt.Errorf("DSH %s does not take %s: %w", release, MarketFile, err)
	}
	if !checked {
		return "", nil
	}
	return release, nil
}

// render describes each plugin as the first of its packages does.
func (m Market) render(out string, packages []Package) (fileset.File, error) {
	plugins := map[string]marketPlugin{}
	for _, p := range packages {
		listing, err := manifest.ReadListing(filepath.Join(out, p.File))
		if err != nil {
			return fileset.File{}, err
		}
		plugin, seen := plugins[p.Name]
		if !seen {
			plugin = newMarketPlugin(p.Name, listing)
		}
		version := marketVersion{Version: p.Version, PublishTimestamp: m.Time.Unix()}
		version.Engines.DSH, version.Source.Type, version.Source.Registry = listing.Tuple, "npm", m.Registry
		plugin.Versions = append(plugin.Versions, version)
		plugins[p.Name] = plugin
	}
	index := marketIndex{Format: marketFormat, Generator: writer, Title: m.Title}
	for _, name := range slices.Sorted(maps.Keys(plugins)) {
		index.Plugins = append(index.Plugins, plugins[name])
	}
	return fileset.JSON(MarketFile, index)
}

func newMarketPlugin(name string, listing manifest.Listing) marketPlugin {
	plugin := marketPlugin{
		Name: name, Title: withEnglish(listing.Title), Description: withEnglish(listing.Description),
		Icon: inlineIcon(listing.Icon), Author: strings.TrimSpace(listing.Author),
	}
	if address := webURL(listing.Homepage); address != nil {
		plugin.Homepage = address.String()
	}
	plugin.Repository.URL = plainURL(strings.TrimPrefix(listing.Repository, "git+"))
	return plugin
}

// withEnglish drops a text that has no English form, which the market requires.
func withEnglish(byLanguage map[string]string) map[string]string {
	if byLanguage["en"] == "" {
		return nil
	}
	return byLanguage
}

var iconTypes = map[string]string{".svg": "svg+xml", ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}

func inlineIcon(icon fileset.File) string {
	kind := iconTypes[path.Ext(icon.Path)]
	if kind == "" || icon.Size > marketIconBytes {
		return ""
	}
	return "data:image/" + kind + ";base64," + base64.StdEncoding.EncodeToString(icon.Data)
}

// webURL returns nil for all but an http or https URL, and leaves out its user.
func webURL(text string) *url.URL {
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || (address.Scheme != "http" && address.Scheme != "https") {
		return nil
	}
	address.User = nil
	return address
}

// plainURL is webURL as text, without a query or a fragment.
func plainURL(text string) string {
	address := webURL(text)
	if address == nil {
		return ""
	}
	address.RawQuery, address.ForceQuery, address.Fragment = "", false, ""
	return address.String()
}

// claimMarket fails if out has a market index that gen did not write.
func claimMarket(out string) error {
	file := filepath.Join(out, MarketFile)
	var index marketIndex
	if data, err := os.ReadFile(file); err == nil && json.Unmarshal(data, &index) == nil && index.Generator == writer {
		return nil
	}
	return refuseForeign(file)
}
