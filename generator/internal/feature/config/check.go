package config

import (
	"fmt"
	"regexp"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/spec"
)

var (
	fieldName         = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)
	switchCommandName = regexp.MustCompile(`^[a-z][a-z0-9_-]*$`)
	// Fields with these names would get their value from Object's prototype when the user gives none.
	objectMembers = []string{
		"constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString", "toString", "valueOf",
	}
)

// fieldCheck gathers the problems of one field.
type fieldCheck struct {
	*feature.Field
	in       *feature.Input
	problems diag.List
}

// settleField checks a field, and gives its default the form that the runtime reads.
func settleField(in *feature.Input, field *feature.Field, before []feature.Field) diag.List {
	c := fieldCheck{Field: field, in: in}
	c.checkName()
	c.checkVariable(before)
	c.settleValue()
	if field.Type == spec.BooleanField {
		c.checkSwitches()
		c.checkCommand(before)
	}
	return c.problems
}

// checkValue checks a field's default, bounds and choices, and changes nothing.
func checkValue(in *feature.Input, field feature.Field) diag.List {
	c := fieldCheck{Field: &field, in: in}
	c.settleValue()
	return c.problems
}

func (c *fieldCheck) settleValue() {
	c.checkKeys()
	c.checkBounds()
	c.checkValues()
	if len(c.problems) == 0 {
		c.settleDefault() // A default cannot be checked against invalid bounds or choices.
	}
	c.Live = c.Live || isSecret(*c.Field)
}

func isFieldName(name string) bool {
	return fieldName.MatchString(name) && !slices.Contains(objectMembers, name)
}

func (c *fieldCheck) at(path ...any) diag.Pos {
	return c.in.Spec.ValueAt(append([]any{"config", c.Name}, path...)...)
}

func (c *fieldCheck) errorf(code diag.Code, at diag.Pos, format string, args ...any) diag.Diagnostic {
	return diag.Errorf(code, at, "config.%s: %s", c.Name, fmt.Sprintf(format, args...))
}

func (c *fieldCheck) isNumeric() bool {
	return c.Type == spec.NumberField || c.Type == spec.IntegerField
}

func (c *fieldCheck) checkName() {
	if !isFieldName(c.Name) {
		c.problems.Add(diag.Errorf(diag.ConfigName, c.in.Spec.At("config", c.Name), "%q cannot name a setting", c.Name).
			WithHint("use letters, digits and _, as in maxRetries, and no member of JavaScript's Object"))
	}
}

// checkKeys refuses the keys that mean nothing for the field's type.
func (c *fieldCheck) checkKeys() {
	if c.Default != nil && isSecret(*c.Field) {
		at := c.in.Spec.At("config", c.Name, "default")
		at.Text = "" // The line holds a secret.
		c.problems.Add(c.errorf(diag.ConfigKey, at, "type secret takes no default, which would go into the package").WithHint("remove it"))
	}
	for _, key := range []struct {
		name, fits string
		misplaced  bool
	}{
		{"min", "number or integer", c.Min != nil && !c.isNumeric()},
		{"max", "number or integer", c.Max != nil && !c.isNumeric()},
		{"values", spec.EnumField, len(c.Values) > 0 && c.Type != spec.EnumField},
		{"command", spec.BooleanField, c.Command != "" && c.Type != spec.BooleanField},
		{"switches", spec.BooleanField, len(c.Switches) > 0 && c.Type != spec.BooleanField},
	} {
		if key.misplaced {
			c.problems.Add(c.errorf(diag.ConfigKey, c.in.Spec.At("config", c.Name, key.name), "type %s takes no %s", c.Type, key.name).
				WithHint("remove it, or make the type %s", key.fits))
		}
	}
}

func (c *fieldCheck) checkValues() {
	if c.Type == spec.EnumField && len(c.Values) == 0 {
		c.problems.Add(c.errorf(diag.ConfigValues, c.at("type"), "an enum needs its choices").WithHint("add values: [one, other]"))
	}
	for i, value := range c.Values {
		if slices.Contains(c.Values[:i], value) {
			c.problems.Add(c.errorf(diag.ConfigValues, c.at("values", i), "%q is listed twice", value).WithHint("remove one"))
		}
	}
}

func (c *fieldCheck) checkSwitches() {
	var switchable, safety []string
	for _, part := range c.in.Earlier {
		if part.Host != nil {
			switchable = append(switchable, part.Name)
		}
		if part.Safety {
			safety = append(safety, part.Name)
		}
	}
	for i, name := range c.Switches {
		switch {
		case !slices.Contains(switchable, name):
			c.problems.Add(c.errorf(diag.ConfigSwitch, c.at("switches", i), "this port has no feature %q that can be switched", name).
				WithHint("%s", diag.Suggest(name, switchable)))
		case c.Live && slices.Contains(safety, name):
			c.problems.Add(c.errorf(diag.ConfigSwitch, c.at("switches", i), "a live field cannot switch %s, which is safety code", name).
				WithHint("remove live, so that it is switched in the profile alone"))
		}
	}
}

func (c *fieldCheck) checkCommand(before []feature.Field) {
	if c.Command == "" {
		return
	}
	at := c.at("command")
	if !c.Live {
		c.problems.Add(c.errorf(diag.ConfigCommand, at, "a command can only change a live field").WithHint("add live: true"))
	}
	if !switchCommandName.MatchString(c.Command) {
		c.problems.Add(c.errorf(diag.ConfigCommand, at, "%q cannot name a command", c.Command).
			WithHint("start with a letter, and use a-z, 0-9, - and _, with no slash"))
	} else if owner := c.commandOwner(before); owner != "" {
		c.problems.Add(c.errorf(diag.ConfigCommand, at, "/%s is taken by %s", c.Command, owner).
			WithHint("choose another name, such as %s-%s", c.in.Spec.Name, c.Command))
	}
}

// commandOwner says what else already has the name of the field's command, or "".
func (c *fieldCheck) commandOwner(before []feature.Field) string {
	if slices.Contains(c.in.Target.Line.Commands, c.Command) {
		return "DSH " + c.in.Target.Version
	}
	for _, document := range c.in.Adapted.Documents {
		if document.UserInvocable && document.Name == c.Command {
			return fmt.Sprintf("the port's %s %s", document.Kind, document.Path)
		}
	}
	for _, other := range before {
		if other.Command == c.Command {
			return "config." + other.Name
		}
	}
	return ""
}
