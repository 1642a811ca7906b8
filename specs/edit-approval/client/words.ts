import type { Translate } from 'dshgen/client'

const en = {
  waiting: 'Waiting for approval',
  create: 'Create',
  modify: 'Change',
  delete: 'Empty',
  hide: 'Hide diff',
  show: 'Show diff',
  details: 'What the call would do',
  more: 'Rows not shown: {count}',
  reject: 'Reject',
  allow: 'Allow once',
  failed: 'Your answer did not reach DSH. Try again.',
}

const zh: typeof en = {
  waiting: '等待审批',
  create: '新建',
  modify: '修改',
  delete: '清空',
  hide: '收起差异',
  show: '展开差异',
  details: '此调用将执行的操作',
  more: '另有 {count} 行未显示',
  reject: '拒绝',
  allow: '允许一次',
  failed: '你的答复未送达 DSH，请重试。',
}

export const words = { en, zh }

export type T = Translate<keyof typeof en>
