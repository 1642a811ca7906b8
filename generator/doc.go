// Package generator builds DeepSeek Harness (DSH) plugin packages from port specs, and proves them in a real DSH.
//
//	port, err := generator.Load("example")
//	result, err := generator.Build(ctx, port, generator.Options{})
//
// Errors hold Diagnostics; DiagnosticsOf recovers them.
package generator
