// A question travels to the browser as text alone, which must also read well as it is, in the session's log.

export type Operation = 'create' | 'modify' | 'delete'

/** A line of a diff has its number before the change, after it, or both. Any other row has neither. */
export interface Row {
  before?: number
  after?: number
  text: string
}

export interface Question {
  tool: string
  /** A file's path, or what the model says that its command does. */
  subject: string
  change?: { operation: Operation; added: number; removed: number }
  rows: Row[]
}

const LEAST_GUTTER = 5
// A line break would forge a row. The others reorder text or hide it.
const UNSEEN = /[^\P{Cc}\t]|[\u2028-\u202e\u2066-\u2069]/gu
const SUMMARY = / \((create|modify|delete)\): (\d+) insertions?, (\d+) deletions?$/

export function writeReason({ tool, subject, change, rows }: Question): string {
  const counts = change && `${counted(change.added, 'insertion')}, ${counted(change.removed, 'deletion')}`
  const headline = `${tool} · ${subject}${change ? ` (${change.operation}): ${counts}` : ''}`
  const gutter = rows.reduce((widest, row) => Math.max(widest, numbersOf(row).length), LEAST_GUTTER)
  const lines = rows.map((row) => {
    if (!row.before && !row.after) return row.text
    const sign = row.before && row.after ? ' ' : `| ${row.before ? '-' : '+'}`
    return numbersOf(row).padStart(gutter) + sign + row.text
  })
  return [headline, ...lines].map(visible).join('\n')
}

function numbersOf({ before, after }: Row): string {
  return [before, after].filter(Boolean).join(':')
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
  const rows = lines.map(readRow)
  const summary = SUMMARY.exec(subject)
  // What the model says of a command must not pass for a diff's summary.
  if (!summary || lines.some((line) => line.startsWith('$ '))) return { tool, subject, rows }
  const change = { operation: summary[1] as Operation, added: Number(summary[2]), removed: Number(summary[3]) }
  return { tool, subject: subject.slice(0, summary.index), change, rows }
}

function readRow(line: string): Row {
  const [, first, second, sign, text = line] = /^ *(\d+)(?::(\d+) |\| ([+-]))(.*)$/.exec(line) ?? []
  if (second) return { before: Number(first), after: Number(second), text }
  return sign ? { [sign === '-' ? 'before' : 'after']: Number(first), text } : { text }
}
