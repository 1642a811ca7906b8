title: Verifying and installing
codes:
  host-browser:
    meaning: >-
      Verifying the web profile needs Chromium, which is missing or does not start.
    example: >-
      `gen verify --web` on a server without a browser.
    fix: >-
      Install Chromium, or set `CHROMIUM` to the program of a Chromium or Chrome that runs.

  host-cache:
    meaning: >-
      gen has no folder that it can install DSH and its tools in.
    example: >-
      `HOME` is unset or read-only.
    fix: >-
      Set `GEN_CACHE` to a folder that can be written.

  host-install:
    meaning: >-
      gen could not install the DSH release, or a tool that verifying needs, in its cache.
    example: >-
      The first `gen verify` on a machine with no network.
    fix: >-
      Check the network, and that your npm registry has the release. Or use the `dsh` on PATH, with `--dsh local`.

  host-local:
    meaning: >-
      The command needs your own DSH, but `dsh` or `pnpm` is not on PATH, or `dsh --version` fails.
    example: >-
      `gen install` before DSH is installed.
    fix: >-
      Install DSH and pnpm, and put them on PATH with a Node that DSH supports.

  host-node:
    meaning: >-
      There is no Node that this DSH release supports, and gen could not install one.
    example: >-
      `gen verify` with Node 20 on PATH.
    fix: >-
      Install the Node that the message names, or micromamba, with which gen installs it in its cache.

  install-clash:
    meaning: >-
      Two plugins in one profile want the same skill, command, tool, MCP server or port name, and DSH would give it to only one.
    example: >-
      Two plugins that each have a `/help`.
    fix: >-
      Add the `rename` entry that the hint gives, or leave one of the two out.

  install-failed:
    meaning: >-
      Your profile could not be read or changed, and is as it was.
    example: >-
      The disk is full, or another plugin in the profile keeps pnpm from installing.
    fix: >-
      Free some space, or look for the cause in the profile's folder, which the hint names.

  install-home:
    meaning: >-
      gen cannot tell where DSH's home folder is.
    example: >-
      Neither `DSH_HOME` nor `HOME` is set.
    fix: >-
      Set `DSH_HOME`.

  install-no-spec:
    meaning: >-
      `gen sync` has nothing to rebuild a plugin from: gen kept no copy of its spec, and found none.
    example: >-
      A plugin that gen's first release installed, or one that came as a tarball for another DSH release.
    fix: >-
      Give the spec once, as in `gen sync ./my-port`, or install a tarball that was built for your DSH.

  install-not-kept:
    meaning: >-
      The plugin cannot be built again without private files, which gen never keeps, so `gen sync` will need its spec.
    example: >-
      The source is a source host's home folder, and a hook is declared in a file that holds a login.
    fix: >-
      Leave the spec and its source where they are, or move the plugin's files into a folder of their own.

  install-off:
    meaning: >-
      The plugin is in the profile, but you have turned it off there.
    example: >-
      The profile's `cordis.patch.yml` has `disabled: true` for its row.
    fix: >-
      Turn it on in DSH. `gen sync` rebuilds such a plugin only if you name it.

  install-outdated:
    meaning: >-
      Another plugin of the profile could not take part in the checks, as it is damaged or was built for another DSH release.
    example: >-
      `gen install` after an upgrade of DSH, before `gen sync`.
    fix: >-
      Run `gen sync`, or remove that plugin.

  install-profile:
    meaning: >-
      `--profile` is not a valid name, or DSH has no such profile.
    example: >-
      `--profile wbe`
    fix: >-
      Give `web`, `headless`, or a profile that exists in DSH's home.

  install-restore:
    meaning: >-
      Putting the new plugins in place failed halfway, and so did putting the old ones back.
    example: >-
      The disk became read-only during the install.
    fix: >-
      Remove the cause and run the command again. It first repairs the profile.

  install-unknown:
    meaning: >-
      The profile has no plugin of that name.
    example: >-
      `gen remove exampel`
    fix: >-
      Give a port's or a package's name as `gen list --installed` shows it, and its profile with `--profile`.

  verify-add:
    meaning: >-
      The package could not be installed in the throwaway home because of the machine, so nothing was checked.
    example: >-
      The package has npm dependencies, and the registry cannot be reached.
    fix: >-
      Check the network and the free disk space.

  verify-failed:
    meaning: >-
      At least one check failed in a real DSH. The Go API returns this error; the command prints the checklist.
    example: >-
      The port's host code throws while DSH starts.
    fix: >-
      Read the checklist: each failed check names its cause.

  verify-folder:
    meaning: >-
      `gen verify` was given a finished plugin as a folder. Only a tarball shows what an install would hold.
    example: >-
      `gen verify out/kit`
    fix: >-
      Run `npm pack` in the folder and verify the tarball, or name the port.

  verify-format:
    meaning: >-
      A later release of gen built the package, in a format that this one cannot check.
    example: >-
      An old gen verifies a newly downloaded tarball.
    fix: >-
      Upgrade gen.

  verify-host:
    meaning: >-
      DSH fails even without the plugin, so nothing can be said about the plugin.
    example: >-
      A DSH release that is newer than gen, a damaged one in gen's cache, or a broken one on PATH with `--dsh local`.
    waiver: >-
      `gen install --unverified` installs without the checks that could not run.
    fix: >-
      For a newer release, upgrade gen.
      Repair DSH as the hint says. gen installs it afresh if you delete `host/` in its cache.

  verify-screenshot:
    meaning: >-
      A screenshot of `gen verify --web` cannot be saved.
    example: >-
      `--out` names a read-only folder.
    fix: >-
      Name a folder that can be written with `--out`.

  verify-target:
    meaning: >-
      A package is verified in one DSH release at a time.
    example: >-
      A Go program calls `generator.Verify` with `DSH: "all"`.
    fix: >-
      Name one version, or `local`.

  verify-with:
    meaning: >-
      A plugin given with `--with` could not be added to the throwaway home.
    example: >-
      `--with absent.tgz`
    fix: >-
      Give the tarball of a plugin that works.
