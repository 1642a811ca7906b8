// Package workflow reads a saved workflow: a script that starts with `export const meta = {…}` and orchestrates subagents.
// It runs none of it.
package workflow

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// Script is a workflow that DSH's engine can run.
type Script struct {
	Meta Meta
	// Body is the script less the word export, which the engine refuses.
	Body string
	// AgentTypes are the agents that it starts by a literal name.
	AgentTypes []string
	// Models are the names of models that it holds as strings, and so may give an agent.
	Models []string
}

// Meta holds the members of a script's meta that DSH's engine takes.
type Meta struct {
	Name, Description, WhenToUse string
	Phases                       []struct{ Title, Detail string }
}

// mostBraces bounds the search for the end of meta.
const mostBraces = 300

var (
	metaStart = regexp.MustCompile(`(?m)^[ \t]*(export\s+)const\s+meta\s*=\s*`)
	// token is a string, a key or a boolean, as esbuild prints them.
	token     = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[A-Za-z_$][\w$]*:|![01]`)
	escape    = regexp.MustCompile(`\\.|"`)
	agentType = regexp.MustCompile(`\bagentType: "([^"]+)"`)
	modelName = regexp.MustCompile(`"((?:claude-(?:\d-)*)?(?:haiku|sonnet|opus|fable)[\w.[\]-]*)"`)
	lacking   = regexp.MustCompile(`__lacking_(\w+)|\b(isolation): "|\b(import)\("`)
)

// obstacles says why DSH cannot run a script that uses one of these.
var obstacles = map[string]string{
	"workflow":  "it starts another workflow, which DSH's engine cannot do",
	"isolation": "it gives an agent an isolated copy of the project, which DSH's engine cannot do",
	"import":    "it loads a module, which no workflow can",
}

// Parse reads a script. The error says why it cannot be run.
func Parse(text string) (Script, error) {
	at := metaStart.FindStringSubmatchIndex(text)
	if at == nil {
		return Script{}, errors.New("it has no `export const meta = {…}`")
	}
	script := Script{Body: text[:at[2]] + text[at[3]:]}
	// Printing drops the comments and normalises the spelling, and only a free use of a name is replaced.
	printed := api.Transform("async function run() {"+script.Body+"\n}", api.TransformOptions{Define: map[string]string{"workflow": "__lacking_workflow"}})
	if len(printed.Errors) > 0 {
		first, line := printed.Errors[0], 1
		if first.Location != nil {
			line = first.Location.Line
		}
		return script, fmt.Errorf("line %d is not valid JavaScript: %s", line, first.Text)
	}
	var err error
	if script.Meta, err = readMeta(text[at[1]:]); err != nil {
		return script, err
	}
	if used := lacking.FindSubmatch(printed.Code); used != nil {
		return script, errors.New(obstacles[string(slices.Concat(used[1:]...))])
	}
	script.AgentTypes, script.Models = namesIn(printed.Code, agentType), namesIn(printed.Code, modelName)
	return script, nil
}

// namesIn returns what the pattern's group matches, each text once.
func namesIn(code []byte, pattern *regexp.Regexp) (names []string) {
	for _, match := range pattern.FindAllSubmatch(code, -1) {
		if name := string(match[1]); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// readMeta reads the object that text starts with. It ends at the first brace up to which the text is an expression.
func readMeta(text string) (meta Meta, err error) {
	options := api.TransformOptions{MinifySyntax: true, MinifyWhitespace: true, Supported: map[string]bool{"template-literal": false}, Charset: api.CharsetUTF8}
	end := 0
	for range min(strings.Count(text, "}"), mostBraces) {
		end += strings.IndexByte(text[end:], '}') + 1
		printed := api.Transform("meta="+text[:end], options)
		if len(printed.Errors) > 0 {
			continue
		}
		literal := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(string(printed.Code)), "meta="), ";")
		if json.Unmarshal([]byte(token.ReplaceAllStringFunc(literal, asJSON)), &meta) == nil && meta.Name != "" && meta.Description != "" {
			return meta, nil
		}
		break
	}
	return Meta{}, errors.New("its meta is not a plain object with a name and a description")
}

func asJSON(token string) string {
	switch {
	case token[0] == '!':
		return strconv.FormatBool(token == "!0")
	case token[0] != '"' && token[0] != '\'':
		return `"` + strings.TrimSuffix(token, ":") + `":`
	}
	return `"` + escape.ReplaceAllStringFunc(token[1:len(token)-1], func(sign string) string {
		if inJSON, differs := map[string]string{`"`: `\"`, `\'`: `'`, `\x`: `\u00`}[sign]; differs {
			return inJSON
		}
		return sign
	}) + `"`
}
