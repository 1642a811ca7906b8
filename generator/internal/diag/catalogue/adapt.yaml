title: Adapting documents
codes:
  adapt-allow:
    meaning: >-
      A waiver under `adapt.allow` has no condition, so it would hide every finding.
    example: >-
      `allow: [{reason: fine}]`
    fix: >-
      Narrow it with `match`, `code` or `files`.

  adapt-allow-unused:
    meaning: >-
      A waiver under `adapt.allow` covers no finding in the pinned source.
    example: >-
      A rule now rewrites the text that the waiver was written for.
    fix: >-
      Remove the waiver.

  adapt-expect:
    meaning: >-
      A rule matches the pinned source more or less often than its `expect` says.
    example: >-
      A rule has `expect: 3`, and after `gen update` upstream has the phrase only twice.
    fix: >-
      See what the rule does now with `gen diff`. Then correct the rule, or set `expect` to the new count.

  adapt-files:
    meaning: >-
      A glob in `adapt.files` matches no file that the package ships.
    example: >-
      `files: [docs/*.md]`, while `payload.include` leaves `docs` out.
    fix: >-
      Write the glob relative to the plugin's folder, and check `payload.include` and `payload.exclude`.

  adapt-note:
    meaning: >-
      A note's condition names a rule or a DSH tool that does not exist.
    example: >-
      `after: [taks]` where the rule's id is `task`.
    fix: >-
      Give `after` the id of a rule, and `lacking` the name of a tool of the target release.

  adapt-override:
    meaning: >-
      An override cannot be applied. It has both or neither of `with` and `text`, overlaps an earlier override, names a
      section title that occurs twice, or names a file that is not adapted.
    example: >-
      `section: Usage` in a file with two headings called Usage.
    fix: >-
      Give exactly one of `with` and `text`, and keep one of two overlapping overrides. Name a repeated title as `Parent
      > Usage`. List a file that is not a document in `adapt.files`.

  adapt-override-digest:
    meaning: >-
      An override has no `digest`, so gen cannot tell you when upstream changes the text that it replaces.
    example: >-
      `overrides: [{file: skills/a/SKILL.md, with: a.md}]`
    fix: >-
      Add the `digest` that the hint prints.

  adapt-override-stale:
    meaning: >-
      The file or section that an override replaces has changed since its `digest` was taken, or is gone. If it is gone,
      the override is not applied.
    example: >-
      After `gen update`, upstream has reworded the overridden section.
    fix: >-
      Compare the texts with `gen diff`, bring the override up to date, and set the `digest` that the hint prints.
      Remove an override whose text is gone.

  adapt-prelude:
    meaning: >-
      The notes that gen puts before a document (its prelude) are alone longer than DSH shows of one document.
    example: >-
      An entry of `adapt.notes` holds several pages of text.
    fix: >-
      Shorten the notes, or move their text into a file that a note points to.

  adapt-rule:
    meaning: >-
      A rule, or the pattern of a note or a check, cannot be used. It does not compile, names an unknown table, or
      repeats another rule's `id`.
    example: >-
      `regex: '(?<=a)b'`, a look-behind, which RE2 does not have.
    fix: >-
      Correct it as the message says, and give each rule of a set its own `id`.

  adapt-set:
    meaning: >-
      `adapt.use` names a built-in rule set that does not exist.
    example: >-
      `use: [path]` for `paths`.
    fix: >-
      Use a name that the hint lists. The name of a port's own set ends in `.yaml`.

  adapt-table:
    meaning: >-
      A table under `adapt.tables` has the name of a built-in variable.
    example: >-
      `tables: {input: {a: b}}`
    fix: >-
      Give the table another name.

  adapt-variable:
    meaning: >-
      A rule, note or override uses a `<<variable>>` that does not exist or has no value there, or its text holds a zero
      byte.
    example: >-
      `replace: see <<rot>>/docs` for `<<root>>`.
    fix: >-
      Correct the name. Write `<<open>>` for a literal `<<`.

  lint-argument:
    meaning: >-
      Adapted text tells the model to pass a tool an argument that DSH's tool does not have.
    example: >-
      A skill says to start a subagent with `isolation: worktree`.
    fix: >-
      Say what to do instead, with a rule, a note or an override.
    waiver: >-
      Add `{code: argument, match: isolation, reason: …}` to `adapt.allow`.

  lint-description:
    meaning: >-
      A document that the model loads as a skill has a description of more than 500 characters, even without its examples
      and details, or the spec gives it one. DSH shows the model only the first 500, so triggers after that are lost.
    example: >-
      A skill's description lists 900 characters of "Use when…".
    fix: >-
      Write a shorter description that keeps the triggers, under `skills.describe` or `agents.describe`.
    waiver: >-
      Add `{code: description, match: NAME, reason: …}` to `adapt.allow`, where NAME is the document's name.

  lint-placeholder:
    meaning: >-
      Text holds a placeholder that the source host fills in, and that nothing fills in at this place in DSH.
    example: >-
      `$1` in a command, or `${CLAUDE_PLUGIN_ROOT}` in a file that a skill sends the model to.
    fix: >-
      For `$0` to `$9`, set `adapt.positional`. For a file that the model reads itself, add it to `adapt.files`.
      Otherwise rewrite the placeholder with a rule.
    waiver: >-
      Add `{code: placeholder, files: [FILE], reason: …}` to `adapt.allow`.

  lint-reference:
    meaning: >-
      Adapted text points to a file that the package does not ship, because upstream lacks it or the payload leaves it
      out.
    example: >-
      A skill links to `references/api.md`, and `payload.exclude` lists `**/references`.
    fix: >-
      Ship the file with `payload.include` or `payload.add`, or rewrite the reference with a rule.
    waiver: >-
      Add `{code: reference, match: api\.md, reason: …}` to `adapt.allow`.

  lint-residue:
    meaning: >-
      Adapted text or a script still names something of the source host that DSH lacks, such as a tool, a program or a
      folder. Matches of `adapt.forbid` have this code too, unless they set another.
    example: >-
      A skill tells the model to run `claude -p`.
    fix: >-
      Rewrite it with a rule or an override, or explain in a note what to do instead.
    waiver: >-
      Add `{code: residue, match: claude -p, reason: …}` to `adapt.allow`.
