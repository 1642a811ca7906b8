package feature

import "dshgen/generator/internal/diag"

// Root gives the payload's folder, the workspace and the data folder to every shell call.
func Root(in *Input) (Part, diag.List) {
	if len(in.Payload) == 0 {
		return Part{}, nil
	}
	return Part{Name: "root", Auxiliary: true, Host: &Code{Module: "host/features/root.ts", Inject: []string{"shellEnv"}}}, nil
}
