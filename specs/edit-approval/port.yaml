# Holds the model's edits and shell commands until the user approves them. It needs no network.
spec: 1
dsh: auto
package:
  name: dsh-edit-approval
  version: 0.1.0
  title: {en: Edit approval, zh: 编辑审批}
  description:
    en: Asks before the model changes a file or runs a command.
    zh: 模型修改文件或运行命令之前，先征求你的同意。
  license: MIT
  icon: icon.svg
  readme: usage.md

config:
  editEnabled:
    type: boolean
    default: true
    live: true
    command: approval-edit
    label: {en: Ask before edits, zh: 修改文件前询问}
    description:
      en: Shows the diff, and waits for you before a file is written. A session with Full access asks nothing.
      zh: 先显示差异，经你同意后才写入文件。完全权限的会话不会询问。
  bashEnabled:
    type: boolean
    live: true
    command: approval-bash
    label: {en: Ask before commands, zh: 运行命令前询问}
    description:
      en: Shows each shell command, and waits for you before it runs. A session with Full access asks nothing.
      zh: 先显示每条终端命令，经你同意后才运行。完全权限的会话不会询问。
  subagents:
    type: enum
    values: [pass, ask, refuse]
    live: true
    label: {en: Subagents, zh: 子智能体}
    description:
      en: Their edits and commands run unasked (pass), wait for you in your conversation (ask), or are stopped (refuse).
      zh: 如何处理它们的修改和命令：pass 直接放行，ask 在你的对话中询问，refuse 一律拒绝。
  editTools:
    type: list
    default: [write, edit, str_replace_editor, apply_patch]
    live: true
    label: {en: Edit tools, zh: 编辑工具}
    description:
      en: The tools to ask about. DSH's own get a diff; any other is asked about without one.
      zh: 需要询问的工具。DSH 自带的工具会显示差异，其他工具只询问。
  editMinDiffLines:
    type: integer
    min: 0
    live: true
    label: {en: Smallest edit to ask about, zh: 需要询问的最少行数}
    description:
      en: An edit that adds and removes fewer lines than this is not asked about.
      zh: 增删行数之和少于此值的修改不会询问。
  editIncludeCreate:
    type: boolean
    default: true
    live: true
    label: {en: Ask before a file is created, zh: 新建文件前询问}
  editIncludeDelete:
    type: boolean
    default: true
    live: true
    label: {en: Ask before a file is emptied, zh: 清空文件前询问}
  bashTools:
    type: list
    default: [bash, pwsh]
    live: true
    label: {en: Shell tools, zh: 终端工具}
    description: {en: The shell tools to ask about., zh: 需要询问的终端工具。}
  bashAllow:
    type: list
    live: true
    label: {en: Commands that run unasked, zh: 无需询问的命令}
    description:
      en: The first words of each, such as git status.
      zh: 命令开头的几个词，例如 git status。

host:
  entry: host/index.ts
  safety: true

client:
  entry: client/index.tsx
  inject: [slots, locale]

tests:
  an edit shows its diff, and waits for the user:
    files: {notes.txt: "old line\n"}
    steps:
      - {tool: read, args: {file_path: notes.txt}}
      - tool: edit
        args: {file_path: notes.txt, old_string: old line, new_string: new line}
        asks: [notes.txt, old line, new line]
        approve: false
        refused: rejected
        leaves: {notes.txt: old line}
      - tool: edit
        args: {file_path: notes.txt, old_string: old line, new_string: new line}
        asks: new line
        leaves: {notes.txt: new line}
  a command is asked about, unless it is on the list:
    config: {bashEnabled: true, bashAllow: [echo]}
    steps:
      - tool: bash
        args: {command: touch made.txt, description: Make a file}
        asks: touch made.txt
        approve: false
        refused: rejected
        leaves: {made.txt: null}
      - {tool: bash, args: {command: echo hello, description: Greet}, returns: hello}
