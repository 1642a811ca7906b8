// Command tablegen turns the facts files of package dsh into Go tables.
//
// Usage: tablegen FACTS-DIR OUTPUT.go
package main

import (
	"fmt"
	"os"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: tablegen FACTS-DIR OUTPUT.go")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "tablegen:", err)
		os.Exit(1)
	}
}

func run(dir, output string) error {
	lines, err := readLines(dir)
	if err != nil {
		return err
	}
	return tables(lines).Save(output)
}
