title: Sources
codes:
  source-archive:
    meaning: >-
      The npm package's tarball, or the zip file of `source.archive`, is damaged and cannot be unpacked.
    example: >-
      The registry serves a truncated archive.
    fix: >-
      Pin another version.

  source-cache:
    meaning: >-
      gen cannot read or write the folder where it keeps fetched sources.
    example: >-
      A read-only home folder in a container.
    fix: >-
      Free some space, or set `GEN_CACHE` to a folder that can be written.

  source-changed:
    meaning: >-
      A source file changed size while gen was packing it.
    example: >-
      An editor saved the file during the build.
    fix: >-
      Build again.

  source-commit:
    meaning: >-
      The repository does not have the pinned commit.
    example: >-
      The commit was never pushed, or upstream rewrote its history.
    fix: >-
      Check the hash, or move the pin with `gen update`.

  source-credentials:
    meaning: >-
      The git server asks for a login, so the repository is private or does not exist. gen never prompts for one.
    example: >-
      A private repository on a CI runner with no credentials.
    fix: >-
      Check the URL, and that `git ls-remote URL` works without asking. Or pass a checkout as `--source`.

  source-dir:
    meaning: >-
      `source.dir` is not a folder inside the source.
    example: >-
      `--source` was given the plugin's folder in place of the repository's root.
    fix: >-
      Name the plugin's folder from the root of the source, and give `--source` that root.

  source-fetch:
    meaning: >-
      git or npm could not fetch the source.
    example: >-
      There is no network, and the source is not in the cache.
    fix: >-
      Check the network, or build from a copy on disk with `--source DIR` or `GEN_SOURCES`. For a slow server, raise
      `GEN_FETCH_TIMEOUT`.

  source-file-missing:
    meaning: >-
      gen needs the text of a file that the source does not have.
    example: >-
      A path is written in another letter case than the file's.
    fix: >-
      Check the path and its case.

  source-integrity:
    meaning: >-
      The registry's tarball does not have the `integrity` that the spec pins, or the archive does not have its `sha256`.
    example: >-
      The version in `source.npm` was changed by hand, and `integrity` was not.
    fix: >-
      Change versions with `gen update --to`. If the version did not change, do not trust the package: a published
      version should never change.

  source-invalid:
    meaning: >-
      The spec's `source` is malformed. It needs exactly one of `git` with a full commit hash, `npm` with an exact
      version, `archive` with `sha256`, and `path`.
    example: >-
      `commit: main`
    fix: >-
      Correct the key that the message names. `gen init` writes a valid pin.

  source-link:
    meaning: >-
      A symbolic link that the port would ship dangles, loops or leads out of the source.
    example: >-
      `skills/shared` links to `/home/me/shared`.
    fix: >-
      Point it at a file inside the source, or add it to `payload.exclude`.

  source-missing:
    meaning: >-
      The source does not exist: there is no such folder, git repository or npm package.
    example: >-
      `source: {path: plugn}`
    fix: >-
      Check the name. A path is relative to the spec. A private repository or package needs your git or npm login.

  source-no-program:
    meaning: >-
      Fetching this source needs git or npm, which is not on PATH.
    example: >-
      Building a port with an npm source on a machine without Node.
    fix: >-
      Install the program, or build from a copy on disk with `--source DIR`.

  source-path:
    meaning: >-
      The fetched source has a path that leads out of its own folder, which is a sign of a hostile archive.
    example: >-
      An npm tarball with an entry `package/../../x`.
    fix: >-
      Do not use this version of the source.

  source-ref:
    meaning: >-
      The repository has no branch or tag of this name.
    example: >-
      `ref: master` after upstream renamed the branch to `main`.
    fix: >-
      Name a branch, a tag, or a commit by its full hash.

  source-special-file:
    meaning: >-
      The port would ship a pipe, a socket or a device.
    example: >-
      A development server left its socket in the plugin's folder.
    fix: >-
      Add it to `payload.exclude`.

  source-submodule:
    meaning: >-
      The plugin has a git submodule. gen does not fetch submodules, so the package lacks its files.
    example: >-
      `vendor/lib` is a submodule.
    fix: >-
      Build from a full checkout with `--source`.
    waiver: >-
      Add it to `payload.exclude`.

  source-unpinned:
    meaning: >-
      An npm source has no `integrity`, so nothing checks that its content stays the same.
    example: >-
      `source: {npm: kit@1.2.3}`
    fix: >-
      Add the `integrity` that the hint prints.

  source-unreadable:
    meaning: >-
      A file or folder of the source cannot be read.
    example: >-
      A file that belongs to another user and has mode 600.
    fix: >-
      Make it readable, or add it to `payload.exclude`.

  source-ignore-unknown:
    meaning: The source is a folder in a git repository, or has a `.gitignore`, and git could not list what it ignores. Those files may ship.
    example: '`git` is not on PATH, or the repository belongs to another user.'
    fix: Make `git status` work in that folder, or choose the files with `payload.include`.

  payload-private:
    meaning: Files of the source were left out of the package, as they hold credentials, are caches, git ignores them, or they are the rest of a project or a host's home.
    example: A plugin's folder with a `.env` in it.
    fix: 'Usually nothing. To ship such a file, name it in `payload.include`, beside `.` for the rest of the plugin: `include: [., data/table.csv]`.'
    waiver: List the files in `payload.exclude`, and the note goes.
