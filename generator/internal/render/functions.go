package render

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"sync"
	"text/template"

	"github.com/Masterminds/sprig/v3"

	"dshgen/generator/internal/limit"
)

// repeatableFunctions returns sprig's functions without those that depend on the clock, the time zone, the system,
// randomness or map order. Sprig's own hermetic set still has some of these.
var repeatableFunctions = sync.OnceValue(func() template.FuncMap {
	unrepeatable := regexp.MustCompile(`^(rand|gen[A-Z]|os[A-Z])|(?i:date)|^(ago|durationRound|unixEpoch|shuffle|bcrypt|htpasswd|encryptAES|keys|values)$`)
	functions := sprig.HermeticTxtFuncMap()
	for name := range functions {
		if unrepeatable.MatchString(name) {
			delete(functions, name)
		}
	}
	return functions
})

// boundedFunctions are the repeatable functions, refusing to make a value past the limit.
func boundedFunctions() template.FuncMap {
	multiplies := regexp.MustCompile(`^(repeat|until|untilStep|seq|n?indent|replace|join|wrapWith)$|egexReplace`)
	functions := maps.Clone(repeatableFunctions())
	// These can make a dictionary hold itself, and printing one overflows the stack.
	for _, name := range []string{"set", "merge", "mustMerge", "mergeOverwrite", "mustMergeOverwrite"} {
		delete(functions, name)
	}
	functions["print"], functions["printf"], functions["println"] = fmt.Sprint, fmt.Sprintf, fmt.Sprintln
	functions["js"], functions["html"], functions["urlquery"] = template.JSEscaper, template.HTMLEscaper, template.URLQueryEscaper
	for name, function := range functions {
		functions[name] = bounded(reflect.ValueOf(function), multiplies.MatchString(name))
	}
	return functions
}

// bounded panics with errTooLarge, which text/template turns into the call's error.
func bounded(function reflect.Value, multiplies bool) any {
	return reflect.MakeFunc(function.Type(), func(args []reflect.Value) []reflect.Value {
		if multiplies && growth(args) > 8*limit.TemplateBytes {
			panic(errTooLarge)
		}
		call := function.Call
		if function.Type().IsVariadic() {
			call = function.CallSlice
		}
		results := call(args)
		if size(results[0], false) > limit.TemplateBytes {
			panic(errTooLarge)
		}
		return results
	}).Interface()
}

// growth returns the product of the sizes of the two largest arguments, which bounds the size of the result.
func growth(args []reflect.Value) float64 {
	sizes := []float64{1, 1}
	for _, arg := range args {
		sizes = append(sizes, size(arg, true))
	}
	slices.Sort(sizes)
	return sizes[len(sizes)-1] * sizes[len(sizes)-2]
}

// size is roughly the length of a value in print. With counts, a number stands for that many items.
func size(value reflect.Value, counts bool) float64 {
	total := 1.0
	switch kind := value.Kind(); {
	case kind == reflect.Interface:
		return size(value.Elem(), counts)
	case kind == reflect.String:
		total += float64(value.Len())
	case kind == reflect.Slice || kind == reflect.Map:
		for _, item := range value.Seq2() {
			if total += size(item, counts); total > limit.TemplateBytes {
				break
			}
		}
	case counts && value.CanInt():
		total += max(float64(value.Int()), -float64(value.Int()))
	}
	return total
}
