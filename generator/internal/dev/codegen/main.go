// Command codegen turns the catalogue of diagnostic codes into Go constants and a reference page.
// It does not import package diag, so that it still runs when the constants do not compile.
//
// Usage: codegen CATALOGUE-DIR OUTPUT.go OUTPUT.md
package main

import (
	"fmt"
	"os"
)

func main() {
	if len(os.Args) != 4 {
		fmt.Fprintln(os.Stderr, "usage: codegen CATALOGUE-DIR OUTPUT.go OUTPUT.md")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		fmt.Fprintln(os.Stderr, "codegen:", err)
		os.Exit(1)
	}
}

func run(dir, goFile, pageFile string) error {
	areas, err := readCatalogue(os.DirFS(dir))
	if err != nil {
		return err
	}
	if err := constants(areas).Save(goFile); err != nil {
		return err
	}
	return os.WriteFile(pageFile, []byte(page(areas)), 0o644)
}
