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
      en: Shows the diff, and waits for you before a file is written.
      zh: 先显示差异，经你同意后才写入文件。
  bashEnabled:
    type: boolean
    live: true
    command: approval-bash
    label: {en: Ask before commands, zh: 运行命令前询问}
    description:
      en: Shows each shell command, and waits for you before it runs.
      zh: 先显示每条终端命令，经你同意后才运行。
  editTools:
    type: list
    default: [write, edit]
    description: The tools to ask about. write, edit and str_replace_editor get a diff; any other is asked about without one.
  editMinDiffLines:
    type: integer
    min: 0
    description: An edit that adds and removes fewer lines than this is not asked about.
  editIncludeCreate:
    type: boolean
    default: true
    description: Asks before a file is created.
  editIncludeDelete:
    type: boolean
    default: true
    description: Asks before a file is emptied.
  bashTools:
    type: list
    default: [bash]
    description: The shell tools to ask about.
  bashAllow:
    type: list
    description: The first words of commands that run unasked, such as git status.

host:
  entry: host/index.ts
  safety: true

client:
  entry: client/index.tsx
  inject: [slots, locale]
