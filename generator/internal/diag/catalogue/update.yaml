title: Updating a port
codes:
  update-built-in:
    meaning: >-
      `gen update` cannot change the spec of a built-in port.
    example: >-
      `gen update pstack` outside gen's own repository.
    fix: >-
      Pass `--check` to see what changed upstream, or copy the port with `gen init NAME` and update the copy.

  update-edit:
    meaning: >-
      `gen update` cannot write the new pin. The value is written in a form that it does not edit, or the spec changed
      while it ran.
    example: >-
      `commit: *pin`, a YAML alias.
    fix: >-
      Set the value by hand as the hint says, or write it as a plain value and run `gen update` again.

  update-no-baseline:
    meaning: >-
      The old pin cannot be read, so `gen update` could not report what changed.
    example: >-
      Upstream rewrote its history, and the old commit is gone.
    fix: >-
      Review the whole port with `gen check` and `gen diff`.

  update-no-pin:
    meaning: >-
      The port has no git or npm source, so `gen update` has nothing to move.
    example: >-
      `gen update example --check`
    fix: >-
      Nothing is needed.

  update-source:
    meaning: >-
      `gen update` was given a folder in place of the source, and it is not a clone of the spec's git repository.
    example: >-
      `GEN_SOURCES` holds an unpacked archive of upstream.
    fix: >-
      Leave out `--source` and unset `GEN_SOURCES`. To try the port on that folder, use `gen check --source`.

  update-write:
    meaning: >-
      `gen update` cannot write the spec, which is unchanged.
    example: >-
      The spec's folder is read-only.
    fix: >-
      Make the folder writable.
