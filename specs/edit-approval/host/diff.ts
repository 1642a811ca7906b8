import type { Row } from '../reason.ts'

const CONTEXT_LINES = 3
const MOST_ROWS = 500
/** Bounds the time of one comparison: DSH serves every session from one thread. */
const MOST_STEPS = 1_000_000

/** Compares two texts by line, whatever their line endings. */
export function diffOf(before: string, after: string): { added: number; removed: number; rows: Row[] } {
  const all = align(linesOf(before), linesOf(after))
  const isNearChange = (index: number): boolean =>
    all.slice(Math.max(index - CONTEXT_LINES, 0), index + CONTEXT_LINES + 1).some((row) => !row.before || !row.after)
  const rows: Row[] = []
  for (const [index, row] of all.entries()) {
    if (!isNearChange(index)) continue
    if (rows.length > 0 && !isNearChange(index - 1)) rows.push({ text: ' ⋯' })
    rows.push({ ...row, text: row.text.replace('\n', '') })
  }
  if (rows.length > MOST_ROWS) rows.splice(MOST_ROWS, Infinity, { text: ` ⋯ ${rows.length - MOST_ROWS} more` })
  return { added: all.filter((row) => !row.before).length, removed: all.filter((row) => !row.after).length, rows }
}

export function withLineFeeds(text: string): string {
  return text.replaceAll('\r\n', '\n')
}

/** Each line keeps its break, so that a last line that gains or loses one differs. */
function linesOf(text: string): string[] {
  return withLineFeeds(text).match(/[^\n]*\n|[^\n]+/g) ?? []
}

/** A way through both texts: how many lines of each it has used, and where it came from. */
interface Path {
  old: number
  now: number
  from?: Path
}

/** Myers's search. Past its budget, it settles for removing every line and adding every line. */
function align(before: string[], after: string[]): Row[] {
  const furthest = new Map<number, Path>()
  for (let edits = 0, steps = 0; steps < MOST_STEPS; steps += ++edits) {
    for (let diagonal = -edits; diagonal <= edits; diagonal += 2) {
      let path = extended(furthest.get(diagonal - 1), furthest.get(diagonal + 1))
      for (; path.old < before.length && before[path.old] === after[path.now]; steps++) {
        path = { old: path.old + 1, now: path.now + 1, from: path }
      }
      if (path.old >= before.length && path.now >= after.length) return rowsOf(path, before, after)
      furthest.set(diagonal, path)
    }
  }
  return [...before.map((text, i) => ({ before: i + 1, text })), ...after.map((text, i) => ({ after: i + 1, text }))]
}

function extended(left: Path | undefined, above: Path | undefined): Path {
  if (above && (!left || left.old < above.old)) return { old: above.old, now: above.now + 1, from: above }
  return left ? { old: left.old + 1, now: left.now, from: left } : { old: 0, now: 0 }
}

function rowsOf(end: Path, before: string[], after: string[]): Row[] {
  const rows: Row[] = []
  for (let path = end; path.from; path = path.from) {
    const { old, now, from } = path
    const text = (old > from.old ? before[from.old] : after[from.now]) ?? ''
    rows.push({ ...(old > from.old && { before: old }), ...(now > from.now && { after: now }), text })
  }
  return rows.reverse()
}
