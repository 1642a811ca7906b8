package setup

import (
	"bytes"
	"os"
	"path"
	"path/filepath"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/privacy"
	"dshgen/generator/internal/scrub"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// publicFiles lists a plugin's or a skill's folder, without what a build of it would withhold as private.
func (r *reader) publicFiles(dir, dialectName string) (fileset.Set, bool) {
	port := &spec.Spec{Source: &spec.Source{Path: dir, Dialect: dialectName}, Folder: spec.Folder{Dir: "."}}
	port.Hooks.On, port.MCP.On, port.MCP.Given = true, true, true
	opened, problems := source.Open(r.ctx, source.Request{Spec: port})
	if r.problems.Add(problems...); opened == nil {
		return nil, false
	}
	inventory, _ := dialect.Discover(port, opened, &dsh.Line{}) // The port's own build reports the problems.
	public := privacy.Screen(port, opened, inventory).Public(opened).Plugin
	for _, link := range public.BadLinks {
		r.notCopied(link)
	}
	files := slices.Clone(public.Files)
	for i, file := range files {
		for _, server := range inventory.Servers {
			if server.At.File == public.Name(file.Path) {
				files[i] = withoutKeysOf(server, files[i])
			}
		}
	}
	return files, true
}

// withoutKeysOf puts variables in place of the keys that a user has written into a plugin's own settings for a server.
func withoutKeysOf(server dialect.Server, file fileset.File) fileset.File {
	variables := secret.Variables{Owner: server.Name}
	for _, found := range scrub.InServer(server) {
		if data, err := file.Read(); err == nil && found.IsUnmistakable() && !found.IsStub() {
			variable := "${" + variables.For(found) + "}"
			file = fileset.Bytes(file.Path, bytes.ReplaceAll(data, []byte(found.Value), []byte(variable)))
		}
	}
	return file
}

func (r *reader) notCopied(link source.BadLink) {
	r.problems.Add(diag.Warnf(diag.ImportPartial, link.Problem.Pos, "this is not imported: %s", link.Problem.Message).
		WithHint("if the port needs it, put the file itself in the port's upstream folder"))
}

// documentFiles lists a folder of commands, agents or rules. People link these in from their dotfiles, so a link that
// leaves the folder is followed, but only to documents.
func (r *reader) documentFiles(dir string, extensions []string, followFolders bool) (files fileset.Set) {
	if !isDir(dir) {
		return nil
	}
	tree, err := source.Dir(dir)
	if r.problems.Add(diag.From(err)...); err != nil {
		return nil
	}
	isOther := func(file fileset.File) bool { return !slices.Contains(extensions, path.Ext(file.Path)) }
	files = slices.DeleteFunc(tree.Files, isOther)
	for _, link := range tree.BadLinks {
		target := filepath.Join(dir, link.Path)
		if file, ok := diskFile(link.Path, target); ok && !isOther(file) {
			files = append(files, file)
		} else if followFolders && isDir(target) {
			files = append(files, moved(link.Path, r.documentFiles(target, extensions, false))...)
		} else if !ok {
			r.notCopied(link)
		}
	}
	return slices.DeleteFunc(files, privacy.IsCredential)
}

// diskFile reports false unless name is a regular file, or a link to one.
func diskFile(as, name string) (fileset.File, bool) {
	name, _ = filepath.EvalSymlinks(name)
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() {
		return fileset.File{}, false
	}
	return fileset.File{Path: as, Disk: name, Size: info.Size(), Executable: info.Mode()&0o111 != 0}, true
}

// moved puts files in a folder.
func moved(folder string, files fileset.Set) fileset.Set {
	files = slices.Clone(files)
	for i := range files {
		files[i].Path = path.Join(folder, files[i].Path)
	}
	return files
}

// withFile adds a file, in the place of any at its path.
func withFile(files fileset.Set, file fileset.File) fileset.Set {
	return fileset.Sorted(append(slices.DeleteFunc(files, func(other fileset.File) bool { return other.Path == file.Path }), file))
}
