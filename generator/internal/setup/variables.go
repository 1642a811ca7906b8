package setup

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/spec"
)

var variableName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// variables reads those that a place's settings set. A credential is only passed on, from DSH's own environment.
func (r *reader) variables(p place) (env spec.Env, keys secret.Keys) {
	all := r.layers(p, p.places().Settings).merged(p.host.Home.Keys.Variables)
	for _, name := range all.keys() {
		value := fmt.Sprint(all[name])
		if number, ok := all[name].(float64); ok {
			value = strconv.FormatFloat(number, 'f', -1, 64)
		}
		_, found := secret.Remove(name, value, secret.VariableName)
		keys = keys.With(p.dir, found...)
		switch {
		case !isCarried(p, name) || all[name] == nil:
		case len(found) > 0:
			env.Pass = append(env.Pass, name)
		default:
			value = portable(p, strings.ReplaceAll(value, "${", "$${"), "${DSH_WORKSPACE}")
			env.Set = append(env.Set, spec.Entry[string]{Key: name, Value: value})
		}
	}
	return env, keys
}

func isCarried(p place, name string) bool {
	starts := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	return variableName.MatchString(name) && !starts("DSH_") && !slices.ContainsFunc(p.host.Home.OwnVariables, starts)
}

func (g *gathering) takeVariables() {
	g.item.Env, g.keys = g.variables(g.place)
	for _, name := range g.item.Env.Pass {
		g.review("set " + name)
	}
	dropped := slices.DeleteFunc(g.config.merged(g.host.Home.Keys.Variables).keys(), func(name string) bool { return isCarried(g.place, name) })
	if len(dropped) > 0 {
		g.problems.Add(diag.Notef(diag.ImportPartial, diag.Pos{File: g.dir}, "these variables configure %s or DSH themselves, and are not carried: %s",
			g.host.Home.Title, strings.Join(dropped, ", ")))
	}
}

// portable puts variables in place of this machine's folders: the project, and the user's home.
func portable(p place, text, workspace string) string {
	replace := func(folder, variable string) {
		if strings.Count(filepath.ToSlash(folder), "/") > 1 || folder == userHome() && len(folder) > 1 {
			start := regexp.MustCompile(`(^|[\s=:,"'])` + regexp.QuoteMeta(filepath.ToSlash(folder)) + `(/|$|[:,"'])`)
			text = start.ReplaceAllString(text, "${1}"+strings.ReplaceAll(variable, "$", "$$")+"${2}")
		}
	}
	if p.project {
		replace(p.parent(), workspace)
	}
	replace(userHome(), "${HOME}")
	return text
}
