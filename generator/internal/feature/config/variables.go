package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/spec"
)

var variableName = regexp.MustCompile(`^\w+$`)

// serverParts read their variables only when they start.
var serverParts = []string{"mcp", "lsp"}

func isSecret(field feature.Field) bool { return field.Type == spec.SecretField }

func hasVariable(field feature.Field) bool { return field.Variable != "" }

// storedName is the name of a secret in DSH's credential store, as templates/runtime/seams/credentials.ts spells it.
func storedName(in *feature.Input, field feature.Field) string {
	return strings.ToUpper("SECRET_" + strings.ReplaceAll(in.Spec.Name, "-", "_") + "__" + field.Name)
}

func (c *fieldCheck) checkVariable(before []feature.Field) {
	for _, other := range before {
		switch {
		case c.Variable != "" && other.Variable == c.Variable:
			at := c.in.Spec.ValueAt("config", other.Name, "variable")
			c.problems.Add(c.errorf(diag.ConfigVariable, at, "config.%s has the variable %s too", other.Name, c.Variable).
				WithHint("give each setting a variable of its own; to change one of upstream's, declare it under its own name"))
		case isSecret(*c.Field) && isSecret(other) && strings.EqualFold(other.Name, c.Name):
			c.problems.Add(c.errorf(diag.ConfigName, c.in.Spec.At("config", other.Name), "the credential store cannot tell it from %s", other.Name).
				WithHint("let the names of secrets differ by more than their case"))
		}
	}
	declared, _ := c.in.Spec.Config.Get(c.Name)
	if name := declared.Variable; name != "" && (!variableName.MatchString(name) || name[0] <= '9' || strings.HasPrefix(name, "DSH_")) {
		c.problems.Add(c.errorf(diag.ConfigVariable, c.at("variable"), "%q cannot name a setting's variable", name).
			WithHint("use letters, digits and _, as in KIT_REGION, and start with neither a digit nor DSH_"))
	}
}

// runningServers lists the parts of this package that start servers.
func runningServers(in *feature.Input) (names []string) {
	for _, part := range in.Earlier {
		if part.Host != nil && slices.Contains(serverParts, part.Name) {
			names = append(names, part.Name)
		}
	}
	return names
}

// setupSteps names the settings that the plugin needs, and that only the user can give.
func setupSteps(in *feature.Input, fields []feature.Field) (steps []string) {
	for _, field := range fields {
		if !field.Required || HasDefault(field) {
			continue
		}
		otherWay := "in the profile's patch"
		if isSecret(field) {
			otherWay = "in the variable " + storedName(in, field)
		}
		steps = append(steps, fmt.Sprintf("Give the setting %s a value, on the plugin's card or %s.", field.Name, otherWay))
	}
	return steps
}
