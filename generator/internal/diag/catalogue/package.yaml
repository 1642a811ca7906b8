title: Packaging
codes:
  diff-file:
    meaning: >-
      `gen diff` was given a file or document that the plugin does not have.
    example: >-
      `gen diff example nosuch.md`
    fix: >-
      Give a path in the plugin or a document's name. Without one, `gen diff` shows them all.

  licence-missing:
    meaning: >-
      Upstream has no licence, so nothing permits sharing it. gen marks the package private.
    example: >-
      A repository with no licence file and no licence in its manifest.
    fix: >-
      Ask its author for a licence. For a `source.path` that you wrote yourself, set `package.license`.
    waiver: >-
      Set `package.private: true`.
    traits: [about-licence]

  licence-non-commercial:
    meaning: >-
      The package's licence allows only non-commercial use.
    example: >-
      `license: CC-BY-NC-4.0`
    fix: >-
      Nothing is needed. Use and share the package within those terms.
    traits: [about-licence]

  output-foreign:
    meaning: >-
      The output would replace or delete something that gen did not write.
    example: >-
      You saved a file of your own in `out/<port>/`.
    fix: >-
      Move it away, or choose another folder with `--out`.

  output-write:
    meaning: >-
      The output folder cannot be written. The previous output is unchanged.
    example: >-
      The disk is full.
    fix: >-
      Free some space, correct the permissions, or choose another folder with `--out`.

  pack-case-collision:
    meaning: >-
      Two paths in the package differ only in letter case or Unicode form, so they are one file on macOS or Windows.
    example: >-
      `README.md` and `readme.md` in one folder.
    fix: >-
      Rename one, or leave it out with `payload.exclude`.

  pack-duplicate:
    meaning: >-
      The package would have two files, or a file and a folder, at one path.
    example: >-
      `payload.add` puts a file at `docs`, and upstream has a folder of that name.
    fix: >-
      Leave one out with `payload.exclude`, or add yours under another path.

  pack-path:
    meaning: >-
      A path cannot go into a package. It is not UTF-8, has a backslash or a control character, has a part of more than
      255 bytes, or is not one that this system can hold.
    example: >-
      An upstream file called `a\b.md`.
    fix: >-
      Leave the file out with `payload.exclude`.

  pack-windows-name:
    meaning: >-
      A file in the package has a name that Windows cannot hold, so the package cannot be installed whole there.
    example: >-
      `aux.md`, or `what?.md`.
    fix: >-
      Rename it upstream, or leave it out with `payload.exclude`.

  payload-add:
    meaning: >-
      An entry of `payload.add` names no file, would land outside the payload, or would replace a file that is already
      there.
    example: >-
      `add: {LICENSE: my-licence.txt}` where upstream has a `LICENSE`.
    fix: >-
      Map a relative path in the payload to a file or folder beside the spec. To replace upstream's file, list it in
      `payload.exclude` too.

  payload-lfs-pointer:
    meaning: >-
      A file is a Git LFS pointer. The package would hold the pointer in place of the content.
    example: >-
      `assets/demo.mp4` is three lines of text.
    fix: >-
      Leave it out with `payload.exclude`, or run `git lfs pull` in a checkout and pass that as `--source`.

  payload-unmatched:
    meaning: >-
      A glob in `payload.include` or `payload.exclude` matches no file of the plugin.
    example: >-
      `exclude: ["*.png"]` where the images are in `assets/`.
    fix: >-
      Correct or remove it. Globs start at the plugin's folder, and `**/` matches at any depth.

  licence-invalid:
    traits: [about-licence]
    meaning: The licence that the spec or upstream's manifest declares is not an SPDX expression. The package does not name it, and points at its licence file if it has one.
    example: '`license: Apache 2`'
    fix: Set `package.license` to an SPDX expression, such as `Apache-2.0`, or to `SEE LICENSE IN LICENSE`.

  pack-local-path:
    meaning: A hook, a server or a document names the builder's home, or the folder of the source or the spec. The package would give that path away, and work on no other machine.
    example: A server whose argument is `/home/me/kit/server.js`.
    fix: In the plugin, start the path from its root variable, such as `${CLAUDE_PLUGIN_ROOT}`.
