import type { Translate } from 'dshgen/client'
import { NOTES } from '../reason.ts'

const en = {
  ...NOTES,
  waiting: 'Waiting for approval',
  create: 'Create',
  modify: 'Change',
  delete: 'Empty',
  hide: 'Hide diff',
  show: 'Show diff',
  details: 'What the call would do',
  more: 'Show more ({count} rows left)',
  reject: 'Reject',
  allow: 'Allow once',
  failed: 'Your answer did not reach DSH. Try again.',
}

const zh: Record<keyof typeof en, string> = {
  gap: NOTES.gap,
  noFinalBreak: '\\ 文件末尾没有换行符',
  onlyEndings: '只有换行符或字节顺序标记发生变化。',
  tooLarge: '无法预览：文件超过 4 MiB。',
  notText: '无法预览：该文件不是文本。',
  unknownCall: '无法预览：插件不了解此调用的作用。',
  noPreview: '无法预览：',
  arguments: '参数：',
  also: '另外：',
  subagent: '此请求来自子智能体。',
  folder: '所在目录：',
  background: '在后台运行。',
  timeout: '时限（毫秒）：',
  createFile: '新建：',
  changeFile: '修改：',
  deleteFile: '删除：',
  moveFile: '移动到：',
  waiting: '等待审批',
  create: '新建',
  modify: '修改',
  delete: '清空',
  hide: '收起差异',
  show: '展开差异',
  details: '此调用将执行的操作',
  more: '显示更多（还有 {count} 行）',
  reject: '拒绝',
  allow: '允许一次',
  failed: '你的答复未送达 DSH，请重试。',
}

export const words = { en, zh }

export type T = Translate<keyof typeof en>
