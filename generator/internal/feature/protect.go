package feature

import "dshgen/generator/internal/diag"

func protect(*Input) (Part, diag.List) { return Part{}, nil }
