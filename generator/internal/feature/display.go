package feature

import "dshgen/generator/internal/diag"

func display(*Input) (Part, diag.List) { return Part{}, nil }
