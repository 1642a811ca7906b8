package feature

import "dshgen/generator/internal/diag"

func mcp(*Input) (Part, diag.List) { return Part{}, nil }
