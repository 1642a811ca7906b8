package servers

import (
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
