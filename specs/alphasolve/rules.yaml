# Upstream's prompts name its own tools and folders. These rules make each name what its role has here.
tables:
  upstream-tool:
    SpawnWorker: alphasolve_worker
    TaskOutput: alphasolve_wait
    MakeDir: alphasolve_mkdir
    Rename: alphasolve_rename
    Move: alphasolve_move
    RunPython: alphasolve_python
    Agent: alphasolve_subagent
    Read: read
    Write: write
    Edit: edit
    Glob: glob
  helper:
    reasoning_subagent: reasoning
    compute_subagent: compute
    numerical_experiment_subagent: numerical_experiment

rules:
  # The orchestrator
  - id: orchestrator-files
    find: You may inspect files under the project workspace, but
    replace: Read `problem.md` first, and `hint.md` if there is one. You may inspect the files listed below, but
    expect: 1
  - id: instruction
    find: The optional `hint` is written
    replace: Its `instruction` is written
    expect: 1
  - id: worker-result
    regex: 'The tool returns the current active worker count, .*'
    replace: "The tool returns at once, with the worker's id or the reason for refusing it."
    expect: 1
  - id: wait-result
    regex: 'It returns any completed worker result plus [^.]*\.'
    replace: It returns each finished worker's result once, and the ids of those still running. When it says `researchReviewDue`, get a research review before you start more.
    expect: 1
  - id: review
    find: '`Agent` with `type="research_reviewer"`'
    replace: '`alphasolve_research_review`'
    expect: 2
  - {id: review-when-due, find: Only use this when, replace: 'Unless a review is due, use it only when', expect: 1}
  - id: keep-going
    find: Return a concise final status when you decide to stop the orchestration turn.
    replace: >-
      Keep starting workers and waiting until one reports `solved`; then update the index and tell the user. A proof may
      use an outside theorem only if it is in `knowledge/references/`, so have workers prove any other. Do not end your turn while
      workers are running. If the user asks you to stop, if `problem.md` has changed, or if workers keep ending as
      `failed`, call `alphasolve_stop` and give a concise final status.
    expect: 1

  # Roles that have fewer helpers, or more, than upstream's
  - id: checker-helpers
    regex: '- Use the `Agent` tool only for .*\n- The only valid .*'
    replace: '- Check the implication yourself.'
    files: prompts/theorem_checker.md
    expect: 1
  - id: checker-library
    find: Read cited files in `verified_propositions`
    replace: Read cited files in the copy of `verified_propositions` that the task names
    files: prompts/theorem_checker.md
    expect: 1
  - id: generator-helpers
    regex: 'The only valid `Agent.type` values are .*'
    replace: Its `type` is `reasoning`, `compute`, `numerical_experiment`, or `research_reviewer` for a survey of what is known.
    files: prompts/generator.md
    expect: 1
  - {id: helper-type, find: '`Agent.type`', replace: '`type`', expect: 1}
  - id: no-nesting
    regex: '- When a smaller proof obligation should be delegated, .*\n- At maximum recursion depth, .*'
    replace: '- You cannot delegate or run code. Say which computation your caller should have done.'
    expect: 1

  # The two checks that upstream added after the pinned commit, in our own words
  - id: cited-hypotheses-reading
    find: ' only to confirm their identity.'
    replace: '.'
    files: prompts/verifier_citation.md
    expect: 1
  - id: cited-hypotheses
    regex: '(?P<edit>\n)Your final answer is the citation audit'
    replace: |+
      - Open each cited proposition with `read`, and list its hypotheses. For each place where the candidate uses it, check that every hypothesis is established there, and that no more is concluded than it states.
      - Have each such use checked again by `alphasolve_subagent` with `type="reasoning"`. Give the helper the cited statement in full and the passage that uses it, with the assumptions in force there. A cited proposition without hypotheses needs no helper.
      - Fail the proposition if you or a helper find a hypothesis that does not hold, or that the proof does not establish.

    partial: true
    files: prompts/verifier_citation.md
    expect: 1
  - id: cited-hypotheses-verdict
    find: are valid verified-proposition references and
    replace: are valid verified-proposition references, the hypotheses of each hold wherever it is used, and
    files: prompts/verifier_citation.md
    expect: 1
  - id: references-are-not-notes
    find: If this happens, fail the proposition.
    replace: If this happens, fail the proposition. A result from the user's sources in `knowledge/references/` is allowed, and another verifier checks it.
    files: prompts/verifier_citation.md
    expect: 1
  - {id: references-are-not-notes-verdict, find: no knowledge file is used, replace: no knowledge file outside `knowledge/references/` is used, expect: 1}
  - {id: references-may-be-used, find: they are planning summaries only., replace: 'except for the sources in `knowledge/references/`, they are planning summaries only.', expect: 1}
  - id: outside-results
    find: '- Every dependency on a previous'
    replace: |-
      - Use no heading but those two, and add no remarks.
      - An outside result (a named theorem, or one from a paper or a book, however well known) counts only if it is in `knowledge/references/`. Name its source, or prove the result yourself; otherwise the proposition fails verification.
      - Every dependency on a previous
    expect: 2

  # Tools that DSH lacks
  - {id: libraries, find: Python/SymPy/NumPy/SciPy code, replace: Python and SymPy code, expect: 2}
  - {id: wolfram-tool, regex: '- `RunWolfram`: .*\n', replace: '', expect: 2}
  - id: wolfram-fallback
    regex: 'If SymPy fails or struggles, try Wolfram .*'
    replace: If SymPy fails or struggles, state that limitation explicitly.
    expect: 1
  - {id: list-to-confirm, regex: '\.(?P<edit> Use `?ListDir`? to confirm directory contents .*)', replace: '', partial: true, expect: 4}
  - {id: list-or-glob, find: '`ListDir` or `Glob`', replace: '`glob`', expect: 1}
  - {id: reading-tools, regex: '`?Read`?, `?ListDir`?, `?Glob`?, `?Grep\b`?', replace: '`read`, `glob`, `grep`', expect: 4}
  - {id: reading-choice, find: 'via Read, ListDir, or Glob', replace: 'with `read` or `glob`', expect: 3}
  - {id: skimming, find: via Glob/Grep, replace: with `glob` and `grep`, expect: 1}

  # A helper reads only what its caller may
  - id: helper-files
    find: inspect proposition.md, verified_propositions/, or knowledge/
    replace: inspect the places that your task lists under "Your files"
    expect: 3

  # The worker's folder holds its instruction and earlier reviews, so only the generator may read it
  - id: verifier-folder
    regex: 'You may read the current worker directory, .*'
    replace: Of the worker's directory you may read only the candidate, and you cannot write files.
    expect: 4
  - id: reviser-folder
    find: You may read your own worker directory.
    replace: Of the worker's directory you may read only the candidate.
    expect: 1

  - {id: helper, find: <<helper>>, replace: <<helper>>}
  - {id: tool, regex: '`(?P<edit><<upstream-tool>>)`', replace: <<upstream-tool>>}

notes:
  - files: prompts/curator.md
    text: >-
      Look at files with `read`, `glob`, `grep` and `alphasolve_curator_list`. Change them only with the
      `alphasolve_curator_` tools. You may rename, move and split the text in `knowledge/references/`, but not edit or
      delete it.

forbid:
  - regex: 'SpawnWorker|TaskOutput|MakeDir|ListDir|RunPython|Wolfram|Glob\b|Grep\b|`Agent|_subagent"|verifier_workspace'
    message: is a tool or folder that only upstream has
