// Package limit holds the sizes past which gen refuses its input. Each is well above real use.
package limit

const (
	// SpecBytes bounds a spec or a rule set.
	SpecBytes = 1 << 20
	// SpecDepth bounds YAML nesting.
	SpecDepth = 32
	// SpecNodes bounds the values in a spec once its aliases are expanded.
	SpecNodes = 200_000
	// DocumentBytes bounds a file that is parsed or adapted.
	DocumentBytes = 8 << 20
	// Files bounds the files in a source.
	Files = 100_000
	// PayloadBytes bounds the payload.
	PayloadBytes = 1 << 30
	// TemplateBytes bounds the output of one template in a spec.
	TemplateBytes = 1 << 20
)
