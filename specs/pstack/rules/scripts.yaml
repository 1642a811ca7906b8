# Upstream's scripts, and the text that runs them.

rules:
  # These two install packages beside themselves, so dsh/bun-tool.sh runs them from a copy.
  - {id: orch, find: "`bun scripts/orch/orch.ts`", replace: "`bash <<root>>/dsh/bun-tool.sh orch --store <store>`", expect: 1}
  - {id: watch-pr, find: "at `scripts/watch-pr/watch-pr`. Run it directly", replace: "`bash <<root>>/dsh/bun-tool.sh watch-pr`", expect: 1}
  - {id: queue-watcher, find: Arm the watcher in queued mode, replace: "Arm the watcher (`bash <<root>>/dsh/bun-tool.sh watch-pr`) in queued mode", expect: 1}
  - {id: shell-script, regex: '(scripts/[\w-]+\.sh)', in: code, replace: bash <<resolved>>, expect: 2}

  # The audit calls a worktree safe when Cursor has no recent chat about it, which in DSH is always so.
  - {id: audit-place, regex: '# Transcripts dir: .*\nslug=.*\ntranscripts=.*', replace: "# No chats are read, so no worktree is called safe.\ntranscripts=", files: &audit "**/worktree-audit.sh", expect: 1}
  - {id: audit-last-chat, find: 'last="-"', replace: last=unknown, files: *audit, expect: 1}
  - {id: audit-bucket, find: bucket=safe, replace: bucket=verify-recent-chat, files: *audit, expect: 1}
  - id: cleanup-columns
    regex: 'PR state, and the newest chat .*'
    replace: >-
      and PR state, then suggests a bucket. It reads no chats, so it calls no worktree safe: `verify-recent-chat` means
      only that git and the PR give no reason to keep it.
    expect: 1
  - id: cleanup-usage
    find: fan subagents out to read the transcripts
    replace: >-
      run `sessions.sh list <worktree path>`. It misses a session that was opened in the worktree itself, so finding none
      proves nothing until the user confirms it. Fan subagents out to read the other sessions that it finds
    expect: 1

forbid:
  - {regex: bucket=safe, message: "calls a worktree safe, though the script cannot see DSH's sessions"}
  - {regex: 'scripts/(?:orch|watch-pr)/', kinds: [skill, file], message: installs into the plugin's read-only folder unless dsh/bun-tool.sh runs it}
