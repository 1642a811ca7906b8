title: Package manifests
codes:
  manifest-client:
    meaning: >-
      The package declares a client half that DSH would not load. Its platform is not `web`, it is not exported, or no
      row of the patch file names the bare package.
    example: >-
      `dsh.client` is set, and `exports` has no `./client`.
    fix: >-
      Add what the hint names to `package.json` or to the patch file.

  manifest-client-wrapper:
    meaning: >-
      The client half does not register itself under the package's name, which takes DSH's whole page down.
    example: >-
      The package was renamed and its client bundle was not rebuilt.
    fix: >-
      Wrap the bundle as the hint shows, with the package's name as its id.

  manifest-dependency-conflict:
    meaning: >-
      One npm package is needed with two different ranges.
    example: >-
      `package.dependencies` lists a package that one of the port's features needs in another range.
    fix: >-
      Give both the same range, or remove yours.

  manifest-file-missing:
    meaning: >-
      `package.json` names a file that the package does not hold.
    example: >-
      `"main": "lib/index.js"` in a package that was packed before it was built.
    fix: >-
      Build the file before packing, and list it under `files`.

  manifest-file-unshipped:
    meaning: >-
      `package.json` names a file that is in the folder but would be left out of the tarball.
    example: >-
      `files` lists `lib` and not the patch file.
    fix: >-
      List it under `files`.

  manifest-floor:
    meaning: >-
      `dsh.engines.dsh` does not start at the release that the package's DSH range starts at.
    example: >-
      The peers are `^0.1.7-rc.1`, and the floor is `>=0.1.0`.
    fix: >-
      For the range `^X`, write `>=X`.
    traits: [untidy]

  manifest-host-dependency:
    meaning: >-
      The package depends on one of DSH's own packages. That installs a second copy, which breaks DSH's tools.
    example: >-
      `@deepseek-ai/dsh-tools` under `dependencies`.
    fix: >-
      Remove it from the dependencies. As an optional peer, an import of it reaches DSH's copy.

  manifest-host-name:
    meaning: >-
      The package's name belongs to DSH's own packages.
    example: >-
      `@deepseek-ai/dsh-kit`
    fix: >-
      Use a scope of your own, or none.

  manifest-identity:
    meaning: >-
      `package.json` has no name or no version.
    example: >-
      `{"name": "dsh-kit"}`
    fix: >-
      Add the missing field.

  manifest-lifecycle-script:
    meaning: >-
      The package has an install script, which makes `dsh plugin add` fail, or a `prepare` script, which blocks an
      install from git.
    example: >-
      `"postinstall": "node build.js"`
    fix: >-
      Ship the built files, and remove the script.

  manifest-no-bundle:
    meaning: >-
      `package.json` has no `dsh.bundle.patch`, so DSH would install the package and load nothing from it.
    example: >-
      `gen check` on an ordinary npm package.
    fix: >-
      Add `dsh.bundle.patch` and the patch file that it names. If this is a plugin for another agent, write a spec for
      it with `gen init`.

  manifest-no-tuple:
    meaning: >-
      The package does not say which DSH release it is for, so every release admits it.
    example: >-
      No `engines.dsh`, and no peer on a DSH package.
    fix: >-
      Set `engines.dsh`, and an optional peer on DSH, to `^RELEASE`.

  manifest-other-release:
    meaning: >-
      This DSH release admits the package although, by npm's rule, it is outside the package's range. The plugin may
      load and not work.
    example: >-
      A package for `^0.1.7-rc.1`, checked with `--dsh 0.1.0-rc.8`.
    fix: >-
      Build the package for this release with `--dsh`.

  manifest-patch-list:
    meaning: >-
      `dsh.bundle.patch` is a list, and this DSH release takes only one file.
    example: >-
      `"patch": ["./a.yml", "./b.yml"]` with DSH 0.1.0-rc.8.
    fix: >-
      Merge the files, and name the result as a string.

  manifest-patch-syntax:
    meaning: >-
      The package's patch file is not valid YAML, or is not a list of patches.
    example: >-
      The file starts with `insert:` in place of `- insert:`.
    fix: >-
      Write a list, such as `- insert: [{id: dsh-kit, name: dsh-kit}]`.

  manifest-peer-required:
    meaning: >-
      A peer on one of DSH's packages is not optional, so `dsh plugin add` warns that it is missing.
    example: >-
      `peerDependencies` with no `peerDependenciesMeta`.
    fix: >-
      Mark the peer `{"optional": true}` under `peerDependenciesMeta`.

  manifest-refused:
    meaning: >-
      This DSH release checks a plugin's range, and refuses this one.
    example: >-
      A package for `^0.1.0-rc.8`, checked against a 0.2 release.
    fix: >-
      Build the package for this release with `--dsh`.

  manifest-row-taken:
    meaning: >-
      The plugin's row has the id of one of DSH's own rows, and DSH would not start with both. gen uses the package's
      name as that id.
    example: >-
      A package called `tools`.
    fix: >-
      Use another name, such as one that starts with `dsh-`.

  manifest-syntax:
    meaning: >-
      `package.json` is not valid JSON, or a field has the wrong type.
    example: >-
      `"version": 1`
    fix: >-
      Correct the JSON at the place shown.

  manifest-tuple-form:
    meaning: >-
      The range that the package asks of DSH is not a version range (an error), or is not a single caret range (a
      warning).
    example: >-
      `^0.1.0-rc.8 || ^0.2.0`
    fix: >-
      Write `^RELEASE`, and build one package for each DSH line.
    traits: [untidy]

  manifest-tuple-mixed:
    meaning: >-
      The package asks for different ranges of DSH's packages, which are released together.
    example: >-
      One peer is `^0.1.0-rc.8`, and `engines.dsh` is `^0.1.7-rc.1`.
    fix: >-
      Use one range throughout.
    traits: [untidy]

  manifest-unreadable:
    meaning: >-
      The path is neither a folder with a `package.json` nor a tarball made from one.
    example: >-
      `gen verify kit.tgz` after a download that was cut short.
    fix: >-
      Check the path, or pack the plugin again.
