const en = {
  title: 'Port a plugin',
  heading: 'From a source to an installed plugin',
  about:
    'gen is a command-line program that turns a plugin for Claude Code, Codex, Cursor or Gemini CLI into a DSH plugin. It built this one.',
  copy: 'Copy',
  copied: 'Copied',
  intro: 'Type /port and a source in a chat, or run these commands yourself.',
  source: 'Source: a repository, a URL or a folder',
  init: 'Write a spec',
  check: 'List what needs your eye',
  install: 'Prove it in a throwaway DSH, then install it',
}

export type Word = keyof typeof en

const zh: Record<Word, string> = {
  title: '移植插件',
  heading: '从来源到安装',
  about:
    'gen 是一个命令行程序，可把 Claude Code、Codex、Cursor 或 Gemini CLI 的插件转换为 DSH 插件。本插件就是用它生成的。',
  copy: '复制',
  copied: '已复制',
  intro: '在对话中输入 /port 和来源，或自己运行以下命令。',
  source: '来源：仓库、网址或文件夹',
  init: '生成规格文件',
  check: '列出需要检查的内容',
  install: '先在临时 DSH 中验证，再安装',
}

export const words = { en, zh }
