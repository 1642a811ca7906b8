package servers

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"

	"dshgen/generator/internal/dialect"
)

// The keys of a server's tool lists, normalised by dialect.Fold.
var (
	onlyKeys   = []string{"includetools", "enabledtools", "allowedtools"}
	exceptKeys = []string{"excludetools", "disabledtools", "disallowedtools", "deniedtools", "blockedtools"}
	// mayRestrict matches the other keys that could forbid a tool, or ask before it runs.
	mayRestrict = regexp.MustCompile(`(?i)tools|approval|permission|deny|read.?only`)
)

// limitTools adds one of upstream's lists. Each list can only take tools away.
func (s *serverData) limitTools(key string, raw json.RawMessage) {
	var names []string
	switch {
	case json.Unmarshal(raw, &names) != nil:
		s.obstacle = "its " + key + " is not a list of names"
	case slices.Contains(exceptKeys, dialect.Fold(key)):
		s.Except = append(s.Except, names...)
	case s.Only == nil:
		s.Only = names
	case names != nil:
		s.Only = slices.DeleteFunc(s.Only, func(name string) bool { return !slices.Contains(names, name) })
	}
}

// keepLimits gives upstream's tool lists to a server that the spec starts in another way.
func (s *serverData) keepLimits(upstream dialect.Server) {
	for _, key := range slices.Sorted(maps.Keys(upstream.Options)) {
		if isToolList(key) {
			s.limitTools(key, upstream.Options[key])
		}
	}
}

func isToolList(key string) bool {
	return slices.Contains(onlyKeys, dialect.Fold(key)) || slices.Contains(exceptKeys, dialect.Fold(key))
}
