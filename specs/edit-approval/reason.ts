// A question is sent to the browser as plain text, which must also be readable in the session's log.

export type Operation = 'create' | 'modify' | 'delete'

/** What a question says besides the call's own text, each followed by its detail. The browser translates them. */
export const NOTES = {
  gap: ' ⋯',
  noFinalBreak: '\\ No line break at the end of the file',
  onlyEndings: 'Only the line endings or the byte order mark change.',
  tooLarge: 'No preview: the file is over 4 MiB.',
  notText: 'No preview: the file is not text.',
  unknownCall: 'No preview: the plugin does not know what this call does.',
  noPreview: 'No preview: ',
  arguments: 'Arguments: ',
  also: 'Also: ',
  subagent: 'Asked for a subagent.',
  folder: 'In the folder: ',
  background: 'Runs in the background.',
  timeout: 'Time limit in milliseconds: ',
  createFile: 'Create: ',
  changeFile: 'Change: ',
  deleteFile: 'Delete: ',
  moveFile: 'Move to: ',
} as const

export type Note = keyof typeof NOTES

/** A line of a diff has its number before the change, after it, or both. A line of a patch has none. */
export interface DiffRow {
  kind: 'same' | 'removed' | 'added'
  before?: number
  after?: number
  text: string
}

/** A command's lines come last. */
export type Row = DiffRow | { kind: 'note'; note: Note; text: string } | { kind: 'command'; text: string }

export interface Question {
  tool: string
  /** A file's path, or what the model says that its command does. */
  subject: string
  change?: { operation: Operation; added: number; removed: number }
  rows: Row[]
}

export function noteRow(note: Note, text = ''): Row {
  return { kind: 'note', note, text }
}

const LEAST_GUTTER = 5
// A line break would fake a row of the diff. The others reorder text or hide it.
const UNSEEN = /[^\P{Cc}\t]|[\u2028-\u202e\u2066-\u2069]/gu
const SUMMARY = / \((create|modify|delete)\): (\d+) insertions?, (\d+) deletions?$/

export function writeReason({ tool, subject, change, rows }: Question): string {
  const counts = change && `${counted(change.added, 'insertion')}, ${counted(change.removed, 'deletion')}`
  const headline = `${tool} · ${subject}${change ? ` (${change.operation}): ${counts}` : ''}`
  const gutter = rows.reduce((widest, row) => Math.max(widest, numbersOf(row).length), LEAST_GUTTER)
  const lines = rows.map((row, index) => {
    if (row.kind === 'note') return NOTES[row.note] + row.text
    if (row.kind === 'command') return (rows[index - 1]?.kind === 'command' ? '  ' : '$ ') + row.text
    const sign = { same: row.before ? ' ' : '|  ', removed: '| -', added: '| +' }[row.kind]
    return numbersOf(row).padStart(gutter) + sign + row.text
  })
  return [headline, ...lines].map(visible).join('\n')
}

function numbersOf(row: Row): string {
  return row.kind === 'note' || row.kind === 'command' ? '' : [row.before, row.after].filter(Boolean).join(':')
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

function visible(line: string): string {
  return line.replace(UNSEEN, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** Returns undefined for a question that DSH or another plugin has asked. */
export function readReason(tool: string, reason = ''): Question | undefined {
  const start = `${tool} · `
  if (!reason.startsWith(start)) return undefined
  const [subject = '', ...lines] = reason.slice(start.length).split('\n')
  const command = lines.findIndex((line) => line.startsWith('$ '))
  const rows = lines.map(
    (line, index): Row => (command >= 0 && index >= command ? { kind: 'command', text: line.slice(2) } : readRow(line)),
  )
  const summary = SUMMARY.exec(subject)
  // The model's description of a command must not be mistaken for a diff's summary.
  if (!summary || command >= 0) return { tool, subject, rows }
  const change = { operation: summary[1] as Operation, added: Number(summary[2]), removed: Number(summary[3]) }
  return { tool, subject: subject.slice(0, summary.index), change, rows }
}

function readRow(line: string): Row {
  const [, first, second, sign, text = line] = /^ *(\d*)(?::(\d+) |\| ([ +-]))(.*)$/.exec(line) ?? []
  if (second) return { kind: 'same', before: Number(first), after: Number(second), text }
  if (sign === '-') return { kind: 'removed', ...(first && { before: Number(first) }), text }
  if (sign === '+') return { kind: 'added', ...(first && { after: Number(first) }), text }
  const note = sign ? undefined : (Object.keys(NOTES) as Note[]).find((name) => line.startsWith(NOTES[name]))
  return note ? noteRow(note, line.slice(NOTES[note].length)) : { kind: 'same', text }
}
