# sr-screener. At home a generated workflow script runs its reviewers; here ars_screen does, from the same prompts.

rules:
  - {id: folder, find: "S=<this skill's folder>/scripts", replace: S=<<dir>>/scripts, files: &skill sr-screener/SKILL.md, expect: 1}
  - id: build-command
    regex: 'python3? \$S/build_workflow\.py (ta|ft)'
    replace: '<<python>> "$S/build_workflow.py" <<1>> --emit-prompts sr_work/prompts'
    files: &pages "sr-screener/**/*.md"
  - {id: command, regex: 'python3? \$S/([\w/-]+\.py)', replace: '<<python>> "$S/<<1>>"', files: *pages}

  # Running the reviewers
  - id: paths
    regex: '(?s)### Workflow tool \(preferred at scale\)\n.*?\n(### Single session)'
    replace: |-
      ### With `ars_screen`

      1. Run `build_workflow.py` with `--emit-prompts <work>/prompts`, and show the user the estimate that it prints.
      2. Once they agree, call `ars_screen`. It saves the reviewers' answers in `<work>/decisions`.
      3. Run `merge_decisions.py --from <work>/decisions`.
      4. Until the merge prints "complete", start again with the `--jobs` that it names.

      <<1>>
    files: sr-screener/references/orchestration.md
    expect: 1
  - id: opt-in
    regex: '(?s)- The Workflow tool runs only when.*?(Without any subagents)'
    replace: "- `ars_screen` runs the reviewers on the prompts that `--emit-prompts` wrote. <<1>>"
    files: *skill
    expect: 1
  - id: journal
    regex: '(?s)- The run journal is at .*?`merge_decisions\.py --from`\.'
    replace: "- Their answers are in `<work>/decisions`; pass that folder to `merge_decisions.py --from`."
    files: *skill
    expect: 1
  - {id: journal-argument, regex: '<run folder or journal\.jsonl>|<runs>', replace: sr_work/decisions, files: *pages, partial: true}
  - {id: workflow-call, regex: 'Workflow\(\{scriptPath: "<[\w ]+>"\}\)', replace: call ars_screen, files: *pages}
  - {id: workflow-tool, regex: '(?:[Tt]he )?Workflow tool(?: \(or one Agent call per batch\))?|Workflow / Agent', replace: "`ars_screen`", files: *pages}
  - {id: workflow-step, regex: '(?:-> |[,.] )(?P<edit>Workflow)(?:[,)]|$)', replace: "`ars_screen`", files: *pages}
  - {id: retry, regex: '[Aa]utomatic Grep retry (?:inside the run; later `--jobs pending`|for the missing IDs, then pending)', replace: "merge, then `--jobs pending`", files: *pages}
  - {id: other-host, regex: ' or run the pipeline in Claude Code', replace: "", files: *pages, partial: true}
  - id: next-step
    regex: 'print\(f''next: Workflow\(.*'
    replace: 'print("next: call ars_screen on the files of --emit-prompts - only after the user approves the cost")'
    files: sr-screener/scripts/build_workflow.py
    expect: 1

  # The reviewers' tasks. DSH's grep shows no lines of context, and its read opens no PDF.
  - id: grep-task
    regex: 'Use only the Grep tool, in one call, to fetch exactly the records you need:\n.*pattern=(".*?"),.*'
    replace: >-
      Find the records' header lines with `grep` (path="{{FILE}}", pattern=<<1>>).
      Then `read` that file from each of those lines (offset=the line's number, limit={{AFTER}}).
    files: &prompts sr-screener/templates/prompts.md
    expect: 1
  - id: pdf-task
    regex: 'If the PDF has more than \d+ pages, read it in chunks \(.*?\) until'
    replace: It holds the report's text, with a line "=== page N ===" before each page. Read on, with offset, until
    files: *prompts
    expect: 1
  - {id: batch-task, find: reports that the file is too large, replace: shows only part of the file, files: *prompts, expect: 1}

  # There is nothing to install. The methods text says "no web access" only for upstream's own name in agent_type, so that name stays.
  - id: install-in-skill
    regex: '(?s)Plugin installs ship it in.*?into `\.claude/agents/`\.'
    replace: "`ars_screen` starts it."
    files: *skill
    expect: 1
  - {id: install-in-agent, regex: '(?s)\n+## Install note\n.*', replace: "\n", files: "**/screening_reviewer_agent.md", partial: true}
  - id: install-in-guide
    regex: '(?s)- \*\*Plugin install\*\*.*?\n(- Python)'
    replace: "- The reviewer subagent is installed. Leave `agent_type` in `screening_config.json` as the template has it.\n<<1>>"
    files: sr-screener/references/orchestration.md
    expect: 1
  - {id: agent-type-field, regex: '(\| `agent_type` \| ).*( \| "" \|)', replace: <<1>>leave it as the template has it<<2>>, files: *pages}

  # Models. Claude's aliases name nothing in DSH, and "" is upstream's own word for the session's model.
  - id: model-profiles
    regex: '(?s)(## Model Tiering\n).*?(\n---\n)'
    replace: |-
      <<1>>
      `models` in `screening_config.json` gives each role's model. Leave a role at `""`, the session's model, unless the user names
      another of their models, by its id or as `provider/model`. A wrong exclusion is the costly error, so advise against a weaker one.
      `ars_screen` writes the models that answered into `model_labels`, from which the methods text names them.
      <<2>>
    files: *skill
    expect: 1
  - id: models-field
    regex: '\(`sonnet`, `opus`, or ("" for the session model.*\| )sonnet for every role'
    replace: '(a model''s id, or <<1>>""'
    files: *pages
  - {id: model-cell, regex: '\| (?P<edit>sonnet) \|', replace: the session's, files: *pages}
  - {id: model-value, regex: '"(?:sonnet|opus|haiku)"', replace: '""', files: sr-screener, partial: true}
  - {id: model-default, find: shipped default is sonnet, replace: the default is the session's model, files: sr-screener}
  - {id: model-shown, find: session model (explicit override), replace: session model, files: sr-screener, partial: true}

  # What the user's paper says
  - {id: methods-host, find: running in Claude Code, replace: running in DeepSeek Harness, files: sr-screener/scripts/build_outputs.py, expect: 1}
  # No later rule may touch code or data.
  - {id: code, regex: '.+', replace: <<0>>, partial: true, in: [prose, url], files: &code "sr-screener/**/*.{py,json}"}

notes:
  - files: *skill
    text: >-
      Here `scripts/` is this skill's own: run `<<python>> "<<dir>>/scripts/<name>.py"` from the workspace.
  - files: *skill
    text: >-
      Run the reviewers, the adjudicator and the QC rechecks with `ars_screen`, and no other tool that starts agents: the methods
      text says that they had no web access, and names their models, and only that tool makes both true. Give `build_workflow.py`
      `--emit-prompts`, and ignore the script that it also writes. After each merge, repeat with the `--jobs` that it names, until it prints "complete".

forbid:
  - {regex: 'Claude Code|"(?:sonnet|opus|haiku)"', files: *code, kinds: file, message: would reach the user's config or paper}
