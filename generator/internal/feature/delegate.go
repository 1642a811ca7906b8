package feature

import "dshgen/generator/internal/diag"

func delegate(*Input) (Part, diag.List) { return Part{}, nil }
