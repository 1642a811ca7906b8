# Upstream's scripts: where they are, what runs them, and where they keep their cache.

rules:
  - {id: shipped-script, regex: 'python3? (scripts/[\w/-]+\.py)', replace: <<python>> <<resolved>>}
  - {id: python-script, regex: 'python3? (scripts/[\w/-]+\.py)', replace: <<python>> <<root>>/<<1>>}
  - {id: python-module, regex: '(?P<edit>(?:PYTHONPATH=\. )?python3?) -m (?:unittest |scripts\.)', replace: <<python>>}
  - {id: shell-script, regex: '\bbash (?P<edit>scripts/[\w/-]+\.sh)', replace: <<root>>/<<1>>}
  - {id: cache-place, find: "`~/.cache/ars/verification.db` (override via `ARS_VERIFICATION_CACHE_PATH`)", replace: "`$ARS_VERIFICATION_CACHE_PATH`"}
  - {id: cache-file, regex: '~/\.cache/ars/verification\.db', replace: '"$ARS_VERIFICATION_CACHE_PATH"', partial: true}

notes:
  # sr-screener has scripts of its own, and a note of its own.
  - files: [deep-research, academic-*]
    kinds: skill
    text: Where one of its files says to run Python on `scripts/<name>.py`, run `<<python>> "<<root>>/scripts/<name>.py"` from the workspace.
  - when: '\bPDFs?\b'
    kinds: skill
    text: "`read` cannot open a PDF. Extract its text first, in `bash`, with `pypdf` under `<<python>>`."
  - kinds: [skill, command]
    when: scripts/
    text: If a script lacks a Python module, call `ars_env_setup` once and run it again.

allow:
  - files: "scripts/{announce-ars-loaded.sh,ars_update_check.sh,ars_write_scope_guard.py}"
    code: residue
    reason: Only upstream's hooks run this script, and the port leaves them off.
  - files:
      - "scripts/{_skill_lint,dispatch_e4_panel}.py"
      - "scripts/check_{calibration_tiers,routing_core_sync,skill_inventory_parity,spec_consistency,version_consistency}.py"
    code: residue
    reason: It checks or measures upstream's own repository. No skill, command or agent runs it.
  - {files: scripts, match: ^\.codex$, reason: The optional second-model review runs the user's own Codex CLI and reads its settings.}
  - {code: reference, match: ^evals/, reason: It is how upstream measures itself. No step of a skill needs it.}
  - code: reference
    match: ^scripts/|docs/|\.(?:json|yaml)$
    unpinned: true
    reason: A copy of upstream without its scripts, schemas and design notes still builds, but the steps that need one fail in it.
