package acceptance

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/release"
	"dshgen/generator/internal/source/sourcetest"
)

const (
	format1        = "testdata/format1"
	format1Tarball = format1 + "/out/dsh-kit-1.0.0.tgz"
	format1DSH     = "0.1.0-rc.8"
)

func TestFormat1OpensWhole(t *testing.T) {
	t.Parallel()
	stored, out := format1Files(t), filepath.Join(t.TempDir(), "out")
	if err := os.CopyFS(out, os.DirFS(format1+"/out")); err != nil {
		t.Fatal(err)
	}
	sourcetest.Write(t, filepath.Join(out, "kit"), stored)

	t.Run("index.json", func(t *testing.T) {
		index, err := release.Read(out)
		if err != nil {
			t.Fatal(err)
		}
		assertKeeps(t, marshal(t, index), readText(t, format1+"/out/index.json"))
	})

	t.Run("port.json", func(t *testing.T) {
		var read struct{ Promises promise.List }
		var raw struct{ Promises json.RawMessage }
		if err := errors.Join(json.Unmarshal([]byte(stored["port.json"]), &read), json.Unmarshal([]byte(stored["port.json"]), &raw)); err != nil {
			t.Fatal(err)
		}
		assertKeeps(t, marshal(t, read.Promises), string(raw.Promises))
	})

	// Building into the old output shows that gen still recognises the folder, the tarball and the index as its own.
	t.Run("the spec, the output folder and PROVENANCE.json", func(t *testing.T) {
		port, err := generator.Load(format1 + "/kit")
		if err != nil {
			t.Fatal(err)
		}
		options := generator.Options{Out: out, Strict: true}
		result, err := generator.Build(t.Context(), port, options)
		if err != nil {
			t.Fatal(err)
		}
		if err := generator.WriteIndex(t.Context(), []*generator.Result{result}, options); err != nil {
			t.Fatal(err)
		}
		built := result.Packages[0]
		if built.DSH != format1DSH || built.Version != "1.0.0" || built.Skills != 1 || built.Commands != 1 || built.Agents != 1 {
			t.Errorf("the spec now builds %+v", built)
		}
		assertKeeps(t, readText(t, built.Dir+"/PROVENANCE.json"), stored["PROVENANCE.json"])
	})
}

func TestFormat1PackageVerifies(t *testing.T) {
	t.Parallel()
	hosttest.Host(t)
	result, err := generator.VerifyTarball(hosttest.Context(t), format1Tarball, generator.VerifyOptions{})
	if err != nil {
		t.Fatalf("%v\n%+v", err, result.Checks)
	}
	// Verify has these checks only when it has read the package's promises.
	for _, name := range []string{"skills", "commands"} {
		if !slices.ContainsFunc(result.Checks, func(c generator.ChecklistItem) bool { return c.Name == name && c.Status == generator.Passed }) {
			t.Errorf("no check of its %s passed: %+v", name, result.Checks)
		}
	}
}

func format1Files(t *testing.T) sourcetest.Files {
	t.Helper()
	unzipped, err := gzip.NewReader(strings.NewReader(readText(t, format1Tarball)))
	if err != nil {
		t.Fatal(err)
	}
	files, archive := sourcetest.Files{}, tar.NewReader(unzipped)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		var content bytes.Buffer
		if _, copyErr := content.ReadFrom(archive); err != nil || copyErr != nil {
			t.Fatal(err, copyErr)
		}
		files[strings.TrimPrefix(header.Name, "package/")] = content.String()
	}
}

func marshal(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// assertKeeps fails unless today's JSON has every value of the stored JSON. Its objects may have further keys.
func assertKeeps(t *testing.T, today, stored string) {
	t.Helper()
	var got, want any
	if err := errors.Join(json.Unmarshal([]byte(today), &got), json.Unmarshal([]byte(stored), &want)); err != nil {
		t.Fatal(err)
	}
	if !keeps(got, want) {
		t.Errorf("stored:\n%s\ntoday:\n%s", stored, today)
	}
}

func keeps(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for key, value := range want {
			ok = ok && keeps(object[key], value)
		}
		return ok
	case []any:
		list, ok := got.([]any)
		return ok && slices.EqualFunc(list, want, keeps)
	default:
		return reflect.DeepEqual(got, want)
	}
}
