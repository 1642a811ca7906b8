// Command writedocs writes the spec's reference page to the file that it is given.
package main

import (
	"log"
	"os"

	"dshgen/generator/internal/spec"
)

func main() {
	if err := os.WriteFile(os.Args[1], []byte(spec.Reference()), 0o644); err != nil {
		log.Fatal(err)
	}
}
