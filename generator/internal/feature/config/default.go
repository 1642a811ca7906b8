package config

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strconv"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/spec"
)

// safeInteger is the greatest whole number that JavaScript holds exactly.
const safeInteger = 1<<53 - 1

func (c *fieldCheck) checkBounds() {
	for key, bound := range map[string]*float64{"min": c.Min, "max": c.Max} {
		if c.Type == spec.IntegerField && bound != nil && !isWhole(*bound) {
			c.problems.Add(c.errorf(diag.ConfigBounds, c.at(key), "the %s of an integer must be a whole number", key).
				WithHint("round it, or make the type number"))
		}
	}
	if c.Min != nil && c.Max != nil && *c.Min > *c.Max {
		c.problems.Add(c.errorf(diag.ConfigBounds, c.at("min"), "min %s is above max %s", numeral(*c.Min), numeral(*c.Max)).
			WithHint("swap them"))
	}
}

func (c *fieldCheck) settleDefault() {
	given := c.Default
	var fits bool
	var want string
	switch c.Type {
	case spec.BooleanField:
		c.Default, fits = given.(bool)
		want = "true or false"
	case spec.NumberField, spec.IntegerField:
		if _, inSpec := c.in.Spec.Config.Get(c.Name); given == "" && !inSpec {
			return // One of upstream's, which has no value until the user gives one.
		}
		c.Default, fits = numberOf(given, c.Type == spec.IntegerField)
		want = map[string]string{spec.NumberField: "a number", spec.IntegerField: "a whole number"}[c.Type]
	case spec.ListField:
		c.Default, fits = stringsOf(given)
		want = `a list of strings, such as [a, "1"]`
	default:
		c.Default, fits = given.(string)
		want = "a string, in quotes if it reads as something else"
	}
	switch {
	case !fits && given != nil:
		c.problems.Add(c.errorf(diag.ConfigDefault, c.at("default"), "the default is not of type %s", c.Type).WithHint("write %s", want))
	case c.Type == spec.EnumField && given == nil:
		c.Default = c.Values[0]
	default:
		c.checkDefault()
	}
}

// checkDefault checks a default of the right type against the bounds and the choices.
func (c *fieldCheck) checkDefault() {
	switch value := c.Default.(type) {
	case float64:
		if value < *cmp.Or(c.Min, &value) || value > *cmp.Or(c.Max, &value) {
			c.problems.Add(c.errorf(diag.ConfigDefault, c.at("default"), "the default, %s, is out of bounds", numeral(value)).
				WithHint("give a default (%s)", bounds(c.Field)))
		}
	case string:
		if c.Type == spec.EnumField && !slices.Contains(c.Values, value) {
			c.problems.Add(c.errorf(diag.ConfigDefault, c.at("default"), "the default, %q, is not one of the values", value).
				WithHint("%s", diag.Suggest(value, c.Values)))
		}
	}
}

// bounds describes the range of a number, and is empty if it has none.
func bounds(f *feature.Field) string {
	switch {
	case f.Min != nil && f.Max != nil:
		return numeral(*f.Min) + " to " + numeral(*f.Max)
	case f.Min != nil:
		return "at least " + numeral(*f.Min)
	case f.Max != nil:
		return "at most " + numeral(*f.Max)
	default:
		return ""
	}
}

// numberOf takes any of Go's number types, as features and YAML give different ones.
func numberOf(value any, whole bool) (float64, bool) {
	given := reflect.ValueOf(value)
	if !given.CanInt() && !given.CanUint() && !given.CanFloat() {
		return 0, false
	}
	number := given.Convert(reflect.TypeFor[float64]()).Float()
	if math.IsNaN(number) || math.IsInf(number, 0) || (whole && !isWhole(number)) {
		return 0, false
	}
	return number, true
}

// stringsOf never returns nil, which JSON would write as null.
func stringsOf(value any) ([]string, bool) {
	texts := []string{}
	switch value := value.(type) {
	case string:
		return append(texts, value), true
	case []string:
		return append(texts, value...), true
	case []any:
		for _, item := range value {
			if text, ok := item.(string); ok {
				texts = append(texts, text)
			}
		}
		return texts, len(texts) == len(value)
	default:
		return texts, false
	}
}

func isWhole(number float64) bool {
	return number == math.Trunc(number) && math.Abs(number) <= safeInteger
}

func numeral(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }
