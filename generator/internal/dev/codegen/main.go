// Command codegen turns the catalogue of diagnostic codes into Go constants and a reference page.
// It does not import package diag, so that it still runs when the constants do not compile.
//
// Usage: codegen CATALOGUE-DIR DIAG.go CLI.go PAGE.md
package main

import (
	"fmt"
	"os"
)

func main() {
	if len(os.Args) != 5 {
		fmt.Fprintln(os.Stderr, "usage: codegen CATALOGUE-DIR DIAG.go CLI.go PAGE.md")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3], os.Args[4]); err != nil {
		fmt.Fprintln(os.Stderr, "codegen:", err)
		os.Exit(1)
	}
}

func run(dir, diagFile, cliFile, pageFile string) error {
	areas, err := readCatalogue(os.DirFS(dir))
	if err != nil {
		return err
	}
	if err := constants(areas).Save(diagFile); err != nil {
		return err
	}
	if err := cliConstants(areas).Save(cliFile); err != nil {
		return err
	}
	return os.WriteFile(pageFile, []byte(page(areas)), 0o644)
}
