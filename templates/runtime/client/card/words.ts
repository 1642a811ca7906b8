import type { Localized } from '../../field.ts'
import type { Translate } from '../words.ts'

const en = {
  unsaved: 'Unsaved',
  unsavedElsewhere: 'Your changes to the settings of {title} are not saved.',
  onRestart: 'Needs a restart',
  restartNow: 'Saved. Restart DSH to apply: {fields}.',
  betweenFields: ', ',
  emptyChoice: '(none)',
  overridden: 'Overridden',
  reset: 'Reset to default',
  discard: 'Discard',
  save: 'Save',
  saving: 'Saving…',
  refused: 'DSH did not save: {fields}. Your changes are still here.',
  invalid: 'Correct this before you save: {fields}.',
  readOnly: 'These settings cannot be changed from this page.',
  unavailable: 'These settings are out of reach. Open DSH on the machine that runs it, and see its log.',
  serversRestart: "Saved. The plugin's servers restart with the new values.",
  required: 'Required',
  fromVariable: "The variable {variable} in DSH's environment gives the value, until you save another here.",
  notSet: 'Not set',
  remove: 'Remove',
  secretSaved: 'Saved',
  secretEnter: 'Enter a value',
  secretReplace: 'Enter a new value to replace it',
  secretRemoved: 'Removed when you save',
  secretKept: "Kept in DSH's credential store, and never shown again.",
  noStore: 'It cannot be saved here: {reason}',
  openAgain: 'Open the page, if no new tab appeared',
  oneEach: 'One on each line.',
  number: 'Enter a number.',
  integer: 'Enter a whole number.',
  min: 'The least is {min}.',
  max: 'The most is {max}.',
}

const zh: typeof en = {
  unsaved: '未保存',
  unsavedElsewhere: '你对“{title}”设置的修改尚未保存。',
  onRestart: '需要重启',
  restartNow: '已保存。重启 DSH 后生效：{fields}。',
  betweenFields: '、',
  emptyChoice: '（无）',
  overridden: '已覆盖',
  reset: '恢复默认',
  discard: '放弃修改',
  save: '保存',
  saving: '保存中…',
  refused: 'DSH 未能保存：{fields}。你的修改仍然保留。',
  invalid: '请先更正再保存：{fields}。',
  readOnly: '无法在此页面修改这些设置。',
  unavailable: '无法读取这些设置。请在运行 DSH 的机器上打开，并查看其日志。',
  serversRestart: '已保存。插件的服务器将以新值重启。',
  required: '必填',
  fromVariable: '当前取值来自 DSH 的环境变量 {variable}，在此保存其他值后以保存的值为准。',
  notSet: '未设置',
  remove: '移除',
  secretSaved: '已保存',
  secretEnter: '请输入',
  secretReplace: '输入新值以替换',
  secretRemoved: '保存后将被移除',
  secretKept: '保存在 DSH 的凭据库中，之后不再显示。',
  noStore: '无法在此保存：{reason}',
  openAgain: '如果没有出现新标签页，请点此打开',
  oneEach: '每行一项。',
  number: '请输入数字。',
  integer: '请输入整数。',
  min: '最小为 {min}。',
  max: '最大为 {max}。',
}

export const words = { en, zh }

/** Joins the sentences that are there. A Chinese full stop takes no space after it. */
export function paragraph(sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(' ').replaceAll('。 ', '。')
}

/** The card's built-in texts, and those from the spec. */
export interface Wording {
  t: Translate<keyof typeof en>
  local(text: Localized | undefined): string | undefined
}
