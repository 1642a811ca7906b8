package feature

import "dshgen/generator/internal/diag"

// root gives the payload's folder to every shell call.
func root(in *Input) (Part, diag.List) {
	if len(in.Payload) == 0 {
		return Part{}, nil
	}
	return Part{Name: "root", Host: &Code{Module: "host/features/root.ts", Inject: []string{"shellEnv"}}}, nil
}
