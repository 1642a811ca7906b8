package source

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"
)

// longestLink bounds the text of a symbolic link, as Linux does.
const longestLink = 4096

// repository is a git folder on this machine. It is read by plumbing commands alone, which apply
// no attribute, filter or line-end setting.
type repository string

func (r repository) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "git", append([]string{"--git-dir=" + string(r)}, args...)...)
	// With no protocol allowed, a partial clone cannot fetch what it lacks.
	command.Env = gitEnvironment("none")
	return command
}

// stream runs git and lets read consume its output. An error from read stops git.
func (r repository) stream(ctx context.Context, input string, read func(*bufio.Reader) error, args ...string) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	command := r.command(ctx, args...)
	command.Stdin = strings.NewReader(input)
	stdout, err := command.StdoutPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	if err := read(bufio.NewReaderSize(stdout, 64<<10)); err != nil {
		stop()
		_ = command.Wait()
		return err
	}
	return command.Wait()
}

func (r repository) hasCommit(ctx context.Context, id string) bool {
	objectType, err := r.command(ctx, "cat-file", "-t", id).Output()
	return err == nil && strings.TrimSpace(string(objectType)) == "commit"
}

// snapshot lists a commit, with the text of its links.
func (r repository) snapshot(ctx context.Context, commit, label string) (*snapshot, error) {
	listed := &snapshot{}
	// With -t folders count towards the limit too: a few small trees can nest a billion empty ones.
	err := r.stream(ctx, "", func(out *bufio.Reader) error { return readTree(out, listed, label) },
		"ls-tree", "-r", "-t", "-l", "-z", "--full-tree", commit)
	if err != nil {
		return nil, err
	}
	return listed, r.readBlobs(ctx, listed, kindLink, func(it *item, content io.Reader) error {
		target, err := io.ReadAll(io.LimitReader(content, longestLink))
		it.Target = string(target)
		return err
	})
}

func readTree(out *bufio.Reader, into *snapshot, label string) error {
	for {
		line, err := out.ReadString(0)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		next, err := parseTreeLine(strings.TrimSuffix(line, "\x00"))
		if err != nil {
			return err
		}
		if err := into.add(label, next); err != nil {
			return err
		}
	}
}

// parseTreeLine reads "mode type id size<TAB>path".
func parseTreeLine(line string) (item, error) {
	head, name, _ := strings.Cut(line, "\t")
	fields := strings.Fields(head)
	if len(fields) != 4 {
		return item{}, fmt.Errorf("git ls-tree printed %q", line)
	}
	switch mode, id := fields[0], fields[2]; mode {
	case "040000":
		return item{Path: name, Kind: kindDir}, nil
	case "160000":
		return item{Path: name, Kind: kindSubmodule}, nil
	case "120000":
		return item{Path: name, Kind: kindLink, Blob: id}, nil
	default:
		size, err := strconv.ParseInt(fields[3], 10, 64)
		return item{Path: name, Kind: kindFile, Executable: mode == "100755", Blob: id, Size: size}, err
	}
}

// readBlobs gives use the content of each item of one kind.
func (r repository) readBlobs(ctx context.Context, from *snapshot, wanted kind, use func(*item, io.Reader) error) error {
	var items []*item
	var ids strings.Builder
	for i := range from.Items {
		if it := &from.Items[i]; it.Kind == wanted {
			items = append(items, it)
			ids.WriteString(it.Blob + "\n")
		}
	}
	if len(items) == 0 {
		return nil
	}
	return r.stream(ctx, ids.String(), func(out *bufio.Reader) error {
		for _, it := range items {
			if err := readBlob(out, it, use); err != nil {
				return err
			}
		}
		return nil
	}, "cat-file", "--batch", "--buffer")
}

// readBlob reads "id blob size<LF>content<LF>".
func readBlob(out *bufio.Reader, it *item, use func(*item, io.Reader) error) error {
	header, err := out.ReadString('\n')
	if err != nil {
		return err
	}
	size, err := strconv.ParseInt(strings.TrimSpace(strings.TrimPrefix(header, it.Blob+" blob ")), 10, 64)
	if err != nil {
		return fmt.Errorf("git cannot read %s: %s", it.Path, strings.TrimSpace(header))
	}
	content := &io.LimitedReader{R: out, N: size}
	if err := use(it, content); err != nil {
		return err
	}
	_, err = io.CopyN(io.Discard, out, content.N+1)
	return err
}
