title: Reading a plugin
codes:
  dialect-description:
    meaning: >-
      A `describe` entry is empty, and DSH refuses a document without a description.
    example: >-
      `skills: {describe: {review: ""}}`
    fix: >-
      Say what the document does and when to use it.

  dialect-empty:
    meaning: >-
      An upstream document has neither a description nor a body, and is left out.
    example: >-
      An empty `commands/todo.md`.
    fix: >-
      Write its instructions upstream.
    waiver: >-
      List it under `exclude` of `skills`, `commands` or `agents`.

  dialect-json:
    meaning: >-
      One of upstream's JSON files, such as its manifest, is not valid JSON or does not hold an object.
    example: >-
      A trailing comma in `.claude-plugin/plugin.json`.
    fix: >-
      Correct the file at the place shown, or pin a commit where it is valid.

  dialect-manifest:
    meaning: >-
      Upstream's manifest has something other than a path where a path belongs. It is ignored.
    example: >-
      `"skills": [42]`
    fix: >-
      Give a path or a list of paths upstream.

  dialect-path-missing:
    meaning: >-
      Upstream's manifest names a path that does not exist or lies outside the plugin's folder. Nothing is carried from
      it.
    example: >-
      `"commands": "./cmds"` where the folder is `commands`.
    fix: >-
      Check the spec's `source.dir`, or correct the path upstream.

  dialect-plugin:
    meaning: >-
      The marketplace lists several plugins in this folder and the spec chooses none, or `source.plugin` names one that
      it does not list.
    example: >-
      Two marketplace entries have `"source": "./"`.
    fix: >-
      Set `source.plugin` to one of the names in the hint.

  dialect-toml:
    meaning: >-
      A Gemini CLI command file is not valid TOML.
    example: >-
      `prompt = """` is never closed in `commands/plan.toml`.
    fix: >-
      Correct the file at the place shown, or pin a commit where it is valid.

  dialect-unknown-name:
    meaning: >-
      An entry under `skills`, `commands` or `agents` matches no upstream document. It is only a note when the source is
      a stand-in for the pinned one.
    example: >-
      `skills: {exclude: [reveiw]}`
    fix: >-
      Use upstream's name, or a path relative to the plugin's folder. Remove the entry if upstream dropped the document.

  frontmatter-key:
    meaning: >-
      A key in a document's header looks like a misspelling of one that matters. It has no effect, in the source host or
      in DSH.
    example: >-
      `disable-model-invokation: true`
    fix: >-
      Correct the key upstream.

  frontmatter-repeated-key:
    meaning: >-
      A document's header sets a key twice. The last value is used.
    example: >-
      Two `description:` lines.
    fix: >-
      Remove one of them upstream.

  frontmatter-switch:
    meaning: >-
      A header key that takes true or false has another value. gen reads it as the more cautious of the two, and says
      which.
    example: >-
      `user-invocable: maybe`
    fix: >-
      Write `true` or `false` upstream.

  frontmatter-syntax:
    meaning: >-
      Part of a document's header is not valid YAML, or YAML would cut it short at a `#`. gen keeps such a value as
      plain text, and ignores a line that belongs to no key. For a description of one line, which loses nothing, this is only a note.
    example: >-
      `description: Use when: the build fails`
    fix: >-
      Put the value in quotes upstream.

  frontmatter-unclosed:
    meaning: >-
      A document's header has no closing `---`, so it is read up to the first blank line.
    example: >-
      The body follows the last key with only a blank line between.
    fix: >-
      Add a line that holds only `---` after the last key.

  name-clash:
    meaning: >-
      Two documents would have the same name in DSH, which lists skills and agents in one catalog, and commands and
      user-invocable skills in one menu.
    example: >-
      A skill and an agent are both called `review`.
    fix: >-
      Add the `rename` entry that the hint gives, or set a `prefix` for one kind.

  name-invalid:
    meaning: >-
      A document's name is one that DSH refuses. A skill's is words of a-z and 0-9 joined by hyphens, and a command's is
      a letter followed by a-z, 0-9, `-` and `_`. Each has at most 128 characters.
    example: >-
      A command called `2fa`, or a skill whose name has no Latin letters.
    fix: >-
      Add the `rename` entry that the hint gives, or correct the `prefix`.

  name-taken:
    meaning: >-
      A command or user-invocable skill would have the name of one of DSH's own commands.
    example: >-
      `commands/compact.md`
    fix: >-
      Add the `rename` entry that the hint gives, or set a `prefix`.

  agent-limit:
    meaning: >-
      A limit in an agent's file cannot be read as written. For a limit on tools, the agent gets fewer tools, never more.
    example: >-
      `tools: Read` in a header between `+++` lines, or `disallowedTools: Wirte`.
    fix: >-
      Correct the file upstream.
    waiver: >-
      List the agent under `agents.exclude`.

  agent-remote:
    meaning: >-
      An agent runs on another machine, so it is left off.
    example: >-
      A Gemini CLI agent with `kind: remote`.
    fix: >-
      Call the remote agent from the port's own `host` code.
    waiver: >-
      List the agent under `agents.exclude`.

  restriction-not-enforced:
    meaning: >-
      Upstream has a guard, a deny list or a limit that the package does not enforce. What it forbids at home can happen
      in DSH.
    example: >-
      A skill's `hooks` or `disallowed-tools`; an agent's `tools` without `agents.delegate`; Gemini CLI's `excludeTools`.
    fix: >-
      Turn on `agents.delegate` or `hooks` where the hint says so. Otherwise enforce it in the port's own `host` code, and
      waive the finding.
    waiver: >-
      Add `{code: restriction, files: skills/careful, reason: …}` to `adapt.allow`. COMPATIBILITY.md shows the reason.
