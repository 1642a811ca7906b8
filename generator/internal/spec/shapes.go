package spec

import "dshgen/generator/internal/diag"

// Toggle is a key that takes true, false or a mapping of options.
type Toggle[T any] struct {
	// Given is false if the key is absent, which distinguishes that from the value false.
	Given bool
	On    bool
	// Value has its defaults even when no mapping was given.
	Value T
}

func (Toggle[T]) isToggle() {}

// Map is a mapping that keeps the author's order.
type Map[T any] []Entry[T]

// Entry is one key of a Map.
type Entry[T any] struct {
	Key   string
	Value T
	At    diag.Pos
}

func (Map[T]) isMap() {}

// Get returns the value of key.
func (m Map[T]) Get(key string) (T, bool) {
	for _, entry := range m {
		if entry.Key == key {
			return entry.Value, true
		}
	}
	var none T
	return none, false
}

// Keys returns the keys in the author's order.
func (m Map[T]) Keys() []string {
	keys := make([]string, len(m))
	for i, entry := range m {
		keys[i] = entry.Key
	}
	return keys
}

// Localized is text for people. A plain string is English.
type Localized struct {
	En string `yaml:"en" json:"en" spec:"required,shorthand" doc:"English."`
	Zh string `yaml:"zh" json:"zh,omitempty" doc:"Chinese."`
}
