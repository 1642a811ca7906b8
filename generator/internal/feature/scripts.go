package feature

import "dshgen/generator/internal/diag"

func scripts(*Input) (Part, diag.List) { return Part{}, nil }
