package spec

import (
	"io/fs"
	"math"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"dshgen/generator/internal/diag"
)

func (d *decoder) scalar(n *node, into reflect.Value, owner field, at keyPath) {
	switch into.Kind() {
	case reflect.Bool:
		word := strings.ToLower(n.text)
		if word != "true" && word != "false" {
			d.mismatch(n, at, "true or false", "write true or false")
		}
		into.SetBool(word == "true")
	case reflect.Int, reflect.Int64:
		number, err := strconv.ParseInt(strings.ReplaceAll(n.text, "_", ""), 10, 64)
		if err != nil {
			d.mismatch(n, at, "a whole number", "write digits only, such as 40")
		}
		into.SetInt(number)
	case reflect.Float64:
		number, err := strconv.ParseFloat(n.text, 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			d.mismatch(n, at, "a number", "write digits, with a point for a fraction")
		}
		into.SetFloat(number)
	default:
		if n.shape != scalar {
			d.mismatch(n, at, "text", "put the text in quotes")
			return
		}
		into.SetString(d.text(n, owner, at))
	}
}

// text checks a string against its field's tags, and returns its clean form.
func (d *decoder) text(n *node, owner field, at keyPath) string {
	refuse := func(problem, hint string) {
		d.problems.Add(diag.Errorf(diag.SpecValue, n.at, "%s: %s %s", at, n, problem).WithHint("%s", hint))
	}
	text := n.text
	switch choices := owner.choices(); {
	case choices != nil && !slices.Contains(choices, text):
		refuse("is not one of its choices", diag.Suggest(text, choices))
	case owner.is("regex"):
		if _, err := regexp.Compile(text); err != nil {
			refuse("is not a regular expression: "+strings.TrimPrefix(err.Error(), "error parsing regexp: "),
				"use RE2 syntax, which has no lookaround, and put it in single quotes")
		}
	case owner.is("glob"):
		text = path.Clean(text)
		if !doublestar.ValidatePattern(text) {
			refuse("is not a glob", "close each [ and {, or escape it with \\")
		} else if !fs.ValidPath(text) {
			refuse("leaves its folder", "write a relative glob with forward slashes and no ..")
		}
	case owner.is("path"):
		text = path.Clean(strings.ReplaceAll(text, `\`, "/"))
		if !fs.ValidPath(text) || strings.Contains(text, ":") {
			refuse("leaves its folder", "write a relative path with no ..")
		}
	}
	return text
}
