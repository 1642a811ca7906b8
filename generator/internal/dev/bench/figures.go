package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/otiai10/copy"

	"dshgen/generator/internal/testenv/upstream"
)

const megabyte = 1_000_000

func (b bench) upstream(ctx context.Context, name string) (string, error) {
	return upstream.Find(ctx, name, filepath.Join(b.work, "upstream"))
}

func (b bench) pstack(ctx context.Context) ([]figure, error) {
	source, err := b.upstream(ctx, "pstack")
	if err != nil {
		return nil, err
	}
	rulesync := func(ctx context.Context, empty string) (sample, error) {
		if err := copy.Copy(filepath.Join(source, "pstack", "skills"), filepath.Join(empty, ".cursor", "skills"), writable()); err != nil {
			return sample{}, err
		}
		if err := writeFile(filepath.Join(empty, "package.json"), `{"name":"pstack","version":"1.0.0","files":[".dsh"]}`); err != nil {
			return sample{}, err
		}
		return timed(ctx, empty,
			[]string{"rulesync", "convert", "--from", "cursor", "--to", "dsh", "--features", "skills"},
			[]string{"npm", "pack", "--no-update-notifier"})
	}
	took, err := b.compare(ctx, b.build("pstack", "--source", source), rulesync)
	if err != nil {
		return nil, err
	}
	ratio := took[1].over(took[0])
	return []figure{{
		name: "pstack, against rulesync and `npm pack`", measured: fmt.Sprintf("%v against %v", took[0], took[1]),
		result: fmt.Sprintf("%.1f times faster", ratio), target: "at least 25", met: ratio >= 25,
	}}, nil
}

// writable lets a copy of a read-only source be added to and removed.
func writable() copy.Options { return copy.Options{PermissionControl: copy.AddPermission(0o200)} }

func (b bench) ars(ctx context.Context) ([]figure, error) {
	tree, err := b.grownARS(ctx, 1000, 20*megabyte)
	if err != nil {
		return nil, err
	}
	copyAndTar := func(ctx context.Context, empty string) (sample, error) {
		return timed(ctx, empty, []string{"cp", "-a", tree, "copy"}, []string{"tar", "czf", "copy.tgz", "copy"})
	}
	took, err := b.compare(ctx, b.build("ars", "--source", tree), copyAndTar)
	if err != nil {
		return nil, err
	}
	ratio := took[0].over(took[1])
	return []figure{{
		name: "ars with 1,000 files and 20 MB, against `cp -a` and `tar czf`", measured: fmt.Sprintf("%v against %v", took[0], took[1]),
		result: fmt.Sprintf("%.2f of the time", ratio), target: "at most 0.3", met: ratio <= 0.3,
	}, memoryFigure("Memory of that build", took[0], 100)}, nil
}

// grownARS copies ars, and adds files until its payload has the given size.
func (b bench) grownARS(ctx context.Context, files int, bytes int64) (string, error) {
	source, err := b.upstream(ctx, "ars")
	if err != nil {
		return "", err
	}
	tree := filepath.Join(b.work, "ars")
	if err := copy.Copy(source, tree, writable()); err != nil {
		return "", err
	}
	hasFiles, hasBytes, err := b.arsPayload(ctx, tree)
	if err != nil || (hasFiles >= files && hasBytes >= bytes) {
		return tree, err
	}
	missing := max(files-hasFiles, 1)
	if err := newAuthor().fill(tree, missing, max(bytes-hasBytes, 0)+int64(missing)); err != nil {
		return "", err
	}
	if hasFiles, hasBytes, err = b.arsPayload(ctx, tree); err == nil && (hasFiles < files || hasBytes < bytes) {
		err = fmt.Errorf("the spec ships only %d files and %d bytes of the grown tree", hasFiles, hasBytes)
	}
	return tree, err
}

// arsPayload measures what the spec really ships of a tree.
func (b bench) arsPayload(ctx context.Context, tree string) (files int, bytes int64, err error) {
	var provenance struct {
		Files []struct{}
		Bytes int64
	}
	_, err = b.once(ctx, func(ctx context.Context, empty string) (sample, error) {
		if _, err := b.build("ars", "--source", tree)(ctx, empty); err != nil {
			return sample{}, err
		}
		data, err := os.ReadFile(filepath.Join(empty, "out", "ars", "PROVENANCE.json"))
		if err != nil {
			return sample{}, err
		}
		return sample{}, json.Unmarshal(data, &provenance)
	})
	return len(provenance.Files), provenance.Bytes, err
}

func memoryFigure(name string, took sample, mostMegabytes int64) figure {
	return figure{
		name: name, measured: took.String(), result: fmt.Sprintf("%d MB", took.peakBytes/megabyte),
		target: fmt.Sprintf("under %d MB", mostMegabytes), met: took.peakBytes > 0 && took.peakBytes < mostMegabytes*megabyte,
	}
}

// scaling starts from sizes at which the input, and not the start of the process, takes most of the time.
func (b bench) scaling(ctx context.Context) ([]figure, error) {
	var figures []figure
	for _, axis := range []struct {
		name  string
		shape func(times int) shape
	}{
		{"files (1,000 to 10,000)", func(n int) shape {
			return shape{skills: 1, skillBytes: 4000, rules: 1, files: 1000 * n, payloadBytes: int64(n) * 4 * megabyte}
		}},
		{"documents (300 to 3,000)", func(n int) shape { return shape{skills: 300 * n, skillBytes: 4000, rules: 10} }},
		{"rules (100 to 1,000)", func(n int) shape { return shape{skills: 100, skillBytes: 20_000, rules: 100 * n} }},
		{"document size (0.7 to 7 MB)", func(n int) shape { return shape{skills: 1, skillBytes: 700_000 * n, rules: 10} }},
	} {
		took, err := b.buildShapes(ctx, axis.shape(1), axis.shape(10))
		if err != nil {
			return figures, err
		}
		ratio := took[1].over(took[0])
		figures = append(figures, figure{
			name: "Ten times the " + axis.name, measured: fmt.Sprintf("%v to %v", took[0], took[1]),
			result: fmt.Sprintf("%.1f times the time", ratio), target: "at most 12", met: ratio <= 12,
		})
	}
	return figures, nil
}

func (b bench) memory(ctx context.Context) ([]figure, error) {
	took, err := b.buildShapes(ctx, shape{skills: 10, skillBytes: 4000, rules: 10, files: 10_000, payloadBytes: 200 * megabyte})
	if err != nil {
		return nil, err
	}
	return []figure{memoryFigure("Memory with 10,000 files and 200 MB", took[0], 200)}, nil
}

func (b bench) buildShapes(ctx context.Context, shapes ...shape) ([]sample, error) {
	var sides []side
	for _, size := range shapes {
		dir, err := b.port(size)
		if err != nil {
			return nil, err
		}
		sides = append(sides, b.build(dir))
	}
	return b.compare(ctx, sides...)
}
