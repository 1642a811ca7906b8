# Cursor's transcripts become DSH's session logs, which dsh/sessions.sh reads.

rules:
  - id: recall-place
    regex: 'Transcripts live at .*'
    replace: Each chat is one session, and its UUID is the session's id.
    expect: 1
  - {id: recall-order, regex: 'real modification time \((?P<edit>`ls -t`)\)', replace: the order of `sessions.sh list`, expect: 1}
  - id: mining-place
    regex: 'The system prompt names the workspace''s `agent-transcripts/`.*'
    replace: List them with `sessions.sh list`.
    expect: 1
  - {id: mining-slice, find: from the workspace-scoped path, replace: "with `sessions.sh show`, by the ids", expect: 1}
  - id: pickup-place
    regex: 'under the active workspace''s `agent-transcripts/` directory \([^)]*\), '
    replace: "(find it with `sessions.sh list`), "
    expect: 1
  - id: transcript-place
    regex: 'under the active workspace''s `agent-transcripts/` directory .*?(?:projects|chats)\. (Look|Walk)'
    replace: with `sessions.sh show`. <<1>>
    expect: 2

notes:
  - when: 'sessions\.sh'
    text: >-
      Transcripts are compressed logs in `$DSH_HOME/sessions/` (by default `~/.dsh/sessions/`).
      `bash <<root>>/dsh/sessions.sh list [TEXT]` lists this workspace's, newest first, and with TEXT only those that hold it.
      `bash <<root>>/dsh/sessions.sh show [ID]` prints one, by default your own. A subagent's id is its session's id.
      Give subagents these commands, and leave other workspaces' sessions alone: they are private.

forbid:
  - {regex: agent-transcripts, message: is where Cursor keeps its chats}
