package servers

import (
	"fmt"
	"strings"

	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/feature/config"
)

// allowEmptySettings lets the server start without a setting that has a default, or that the user may leave empty.
// It cannot do without its program or its address.
func (s *serverData) allowEmptySettings(in *feature.Input) {
	s.rewrite(func(_, text string) string {
		isVital := text == s.Command || text == s.URL
		return serverVariable.ReplaceAllStringFunc(text, func(mark string) string {
			parts := serverVariable.FindStringSubmatch(mark)
			field, isSetting := config.WithVariable(in, parts[1])
			if isSetting && parts[2] == "" && (config.HasDefault(field) || !field.Required && !isVital) {
				return "${" + parts[1] + ":-}"
			}
			return mark
		})
	})
}

// stepsFor says how to give a server the variables without which it stays off.
func stepsFor(in *feature.Input, server string, required []string) (steps []string) {
	var variables, settings []string
	for _, variable := range required {
		if field, isSetting := config.WithVariable(in, variable); isSetting {
			settings = append(settings, field.Name)
		} else {
			variables = append(variables, variable)
		}
	}
	if variables != nil {
		steps = append(steps, fmt.Sprintf("Set %s before DSH starts, or %s stays off.", strings.Join(variables, ", "), server))
	}
	if settings != nil {
		steps = append(steps, fmt.Sprintf("Until these settings have a value, %s stays off: %s.", server, strings.Join(settings, ", ")))
	}
	return steps
}
