# What upstream says of its host and its own repository.

rules:
  # The built-in vocabulary set would also rename the Codex CLI, which these pages really mean.
  - {id: own-model, find: "Claude Code, so Claude is", replace: "DeepSeek Harness, so the session's model is"}
  - {id: borrowed-format, find: Claude Code CLI `/insight`, replace: <<0>>, kinds: file}
  - {id: host, find: Claude Code, replace: DeepSeek Harness}
  # Upstream's project files are not part of its plugin, and DSH would not load them.
  - id: routing-core
    find: plugin and skills-copy installs do not load this repository's `.claude/CLAUDE.md`, so its routing core is repeated below
    replace: the routing core is given below
  - {id: routing-and-protocol, regex: '`\.claude/CLAUDE\.md` "?Routing Discipline(?: \(v[\d.]+\))?"? \+ ', replace: ""}
  - {id: routing-file, regex: '(?:(?:[Tt]his|[Tt]he) repo(?:sitory)?''s )?`?\.claude/CLAUDE\.md`?', replace: upstream's project instructions, partial: true}
