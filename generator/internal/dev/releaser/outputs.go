package main

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"dshgen/generator/internal/release"
)

// endOfFiles closes an output of several lines. No absolute path can be this word.
const endOfFiles = "END"

// writeOutputs describes an output folder in the format of GitHub's file of step outputs.
func writeOutputs(to io.Writer, out string) error {
	files, err := release.Attachments(out)
	if err != nil {
		return err
	}
	index, err := release.Read(out)
	if err != nil {
		return err
	}
	packages, err := json.Marshal(index.Packages)
	if err != nil {
		return err
	}
	dir, market := filepath.Dir(files[0]), ""
	if index.Market.File != "" {
		market = filepath.Join(dir, index.Market.File)
	}
	_, err = fmt.Fprintf(to, "out=%s\nmarket=%s\npackages=%s\nfiles<<%[4]s\n%[5]s\n%[4]s\n", dir, market, packages, endOfFiles, strings.Join(files, "\n"))
	return err
}
