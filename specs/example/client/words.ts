const en = {
  title: 'Port a plugin',
  intro: 'Type /port and a source in a chat, or run these commands yourself.',
  source: 'Source',
  init: 'Write a spec',
  check: 'List what needs your eye',
  install: 'Prove it in a throwaway DSH, then install it',
}

export type Word = keyof typeof en

const zh: Record<Word, string> = {
  title: '移植插件',
  intro: '在对话中输入 /port 和来源，或自己运行以下命令。',
  source: '来源',
  init: '生成规格文件',
  check: '列出需要检查的内容',
  install: '先在临时 DSH 中验证，再安装',
}

export const words = { en, zh }
