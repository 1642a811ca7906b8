package feature

import "dshgen/generator/internal/diag"

func python(*Input) (Part, diag.List) { return Part{}, nil }
