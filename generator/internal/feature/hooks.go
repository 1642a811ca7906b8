package feature

import "dshgen/generator/internal/diag"

func hooks(*Input) (Part, diag.List) { return Part{}, nil }
