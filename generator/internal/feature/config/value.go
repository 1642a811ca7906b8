package config

import (
	"cmp"
	"slices"
	"strings"

	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/spec"
)

// ValueFor converts a value from the spec to the field's type. If the field rejects it, want describes what the field
// accepts.
func ValueFor(field feature.Field, given any) (value any, want string) {
	var fits bool
	switch field.Type {
	case spec.BooleanField:
		value, fits = given.(bool)
		want = "true or false"
	case spec.NumberField, spec.IntegerField:
		number, isNumber := numberOf(given, field.Type == spec.IntegerField)
		value, fits = number, isNumber && number >= *cmp.Or(field.Min, &number) && number <= *cmp.Or(field.Max, &number)
		want = strings.TrimSuffix("a value of type "+field.Type+", "+bounds(&field), ", ")
	case spec.SecretField:
		want = "no value: a secret is no part of a profile's config"
	case spec.ListField:
		value, fits = stringsOf(given)
		want = "a list of strings"
	case spec.EnumField:
		text, isText := given.(string)
		value, fits = text, isText && slices.Contains(field.Values, text)
		want = "one of: " + strings.Join(field.Values, ", ")
	default:
		value, fits = given.(string)
		want = "a string, in quotes if it reads as something else"
	}
	if fits {
		return value, ""
	}
	return nil, want
}
