package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"dshgen/generator"
)

var record = flag.Bool("record", false, "add today's interface to testdata/released.txt, at a release")

// Programs and specs that were written against a release must keep working. The record has a line for each
// command, flag, JSON field, spec key and exported Go name that was released. Lines are only ever added.
func TestTheReleasedInterfaceRemains(t *testing.T) {
	const file = "testdata/released.txt"
	today := slices.Concat(commandLines(newRootCommand(newConsole(io.Discard, io.Discard))), jsonLines(t), specLines(t), goLines(t))
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	released := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	for _, line := range released {
		if !slices.Contains(today, line) {
			t.Errorf("released, and now gone or changed: %s", line)
		}
	}
	if *record {
		all := slices.Compact(slices.Sorted(slices.Values(append(released, today...))))
		if err := os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func commandLines(command *cobra.Command) []string {
	lines := []string{"command " + command.CommandPath()}
	command.Flags().VisitAll(func(f *pflag.Flag) {
		lines = append(lines, fmt.Sprintf("flag %s --%s %s %q", command.CommandPath(), f.Name, f.Value.Type(), f.DefValue))
	})
	for _, child := range command.Commands() {
		lines = append(lines, commandLines(child)...)
	}
	return lines
}

func jsonLines(t *testing.T) (lines []string) {
	t.Helper()
	for path, value := range map[string]any{
		"build": buildOutput{}, "check": checkOutput{}, "init": initOutput{}, "install": generator.Installation{},
		"update": updateOutput{}, "verify": verifyOutput{}, "explain": generator.Explanation{},
		"sync": setOutput{}, "remove": removeOutput{}, "list": installedOutput{},
		"list.ports[]": generator.Summary{}, "types.ports[]": generator.Types{},
	} {
		lines = append(lines, fieldLines("json "+path, reflect.TypeOf(value))...)
	}
	// These commands print a map, whose keys only a run shows.
	for _, line := range []string{"list --json", "version --json", "types example --json"} {
		var out strings.Builder
		var printed map[string]any
		args := strings.Fields(line)
		run(t.Context(), args, &out, io.Discard)
		if err := json.Unmarshal([]byte(out.String()), &printed); err != nil {
			t.Fatalf("gen %s: %v", line, err)
		}
		for key := range printed {
			lines = append(lines, "json "+args[0]+"."+key)
		}
	}
	return lines
}

// fieldLines gives the path of each value in a type's JSON, with its kind.
func fieldLines(path string, of reflect.Type) (lines []string) {
	switch of.Kind() {
	case reflect.Pointer:
		return fieldLines(path, of.Elem())
	case reflect.Slice, reflect.Map:
		return fieldLines(path+"[]", of.Elem())
	case reflect.Struct:
		for field := range of.Fields() {
			switch name, options, _ := strings.Cut(field.Tag.Get("json"), ","); {
			case field.Anonymous && name == "":
				lines = append(lines, fieldLines(path, field.Type)...)
			case field.IsExported() && name != "-":
				lines = append(lines, fieldLines(path+"."+name, field.Type)...)
				if options == "" {
					lines = append(lines, path+"."+name+" is never omitted")
				}
			}
		}
		return lines
	default:
		return []string{path + " " + of.Kind().String()}
	}
}

// schemaNode is the part of a JSON Schema that leads to keys and their choices.
type schemaNode struct {
	Properties           map[string]schemaNode
	Items                *schemaNode
	AdditionalProperties json.RawMessage
	AnyOf, OneOf         []schemaNode
	Enum                 []any
}

func specLines(t *testing.T) []string {
	t.Helper()
	var root schemaNode
	data, err := generator.Schema()
	if err != nil || json.Unmarshal(data, &root) != nil {
		t.Fatalf("no schema: %v", err)
	}
	return root.lines("spec ")
}

func (n schemaNode) lines(path string) (lines []string) {
	for key, child := range n.Properties {
		lines = append(append(lines, path+"."+key), child.lines(path+"."+key)...)
	}
	var named schemaNode
	if json.Unmarshal(n.AdditionalProperties, &named) == nil {
		lines = append(lines, named.lines(path+".*")...)
	}
	if n.Items != nil {
		lines = append(lines, n.Items.lines(path)...)
	}
	for _, form := range slices.Concat(n.AnyOf, n.OneOf) {
		lines = append(lines, form.lines(path)...)
	}
	for _, choice := range n.Enum {
		lines = append(lines, fmt.Sprint(path, " takes ", choice))
	}
	return lines
}
