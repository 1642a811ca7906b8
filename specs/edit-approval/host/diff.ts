import { type DiffRow, noteRow, type Row } from '../reason.ts'

const CONTEXT_LINES = 3
/** A longer replacement is shown as alternating blocks of this many old and new lines, so that both are in view. */
const BLOCK_LINES = 6
/** Bounds the time of one comparison: DSH serves every session from one thread. */
const MOST_STEPS = 1_000_000

/** Compares two texts by line, whatever their line endings. Every changed line has a row. */
export function diffOf(before: string, after: string): { added: number; removed: number; rows: Row[] } {
  const all = alternated(align(linesOf(before), linesOf(after)))
  const isNearChange = (index: number): boolean =>
    all.slice(Math.max(index - CONTEXT_LINES, 0), index + CONTEXT_LINES + 1).some((row) => row.kind !== 'same')
  const finalBreakChanges = before !== '' && after !== '' && before.endsWith('\n') !== after.endsWith('\n')
  const rows: Row[] = []
  for (const [index, row] of all.entries()) {
    if (!isNearChange(index)) continue
    if (rows.length > 0 && !isNearChange(index - 1)) rows.push(noteRow('gap'))
    rows.push({ ...row, text: row.text.replace('\n', '') })
    if (finalBreakChanges && !row.text.endsWith('\n')) rows.push(noteRow('noFinalBreak'))
  }
  const count = (kind: DiffRow['kind']): number => all.filter((row) => row.kind === kind).length
  return { added: count('added'), removed: count('removed'), rows }
}

/** Orders each run of changed lines in blocks, the old before the new. */
function alternated(rows: DiffRow[]): DiffRow[] {
  const ordered: DiffRow[] = []
  let run = { removed: [] as DiffRow[], added: [] as DiffRow[] }
  for (const row of [...rows, undefined]) {
    if (row !== undefined && row.kind !== 'same') {
      run[row.kind].push(row)
      continue
    }
    for (let from = 0; from < Math.max(run.removed.length, run.added.length); from += BLOCK_LINES) {
      ordered.push(...run.removed.slice(from, from + BLOCK_LINES), ...run.added.slice(from, from + BLOCK_LINES))
    }
    if (row !== undefined) ordered.push(row)
    run = { removed: [], added: [] }
  }
  return ordered
}

export function withLineFeeds(text: string): string {
  return text.replaceAll('\r\n', '\n')
}

/** Each line keeps its break, so that a last line that gains or loses one differs. */
function linesOf(text: string): string[] {
  return withLineFeeds(text).match(/[^\n]*\n|[^\n]+/g) ?? []
}

/** A partial alignment of the two texts: how many lines of each it has used, and its previous step. */
interface Path {
  old: number
  now: number
  from?: Path
}

/** Myers's search. Past its budget, it settles for removing every line and adding every line. */
function align(before: string[], after: string[]): DiffRow[] {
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
  return [
    ...before.map((text, i): DiffRow => ({ kind: 'removed', before: i + 1, text })),
    ...after.map((text, i): DiffRow => ({ kind: 'added', after: i + 1, text })),
  ]
}

function extended(left: Path | undefined, above: Path | undefined): Path {
  if (above && (!left || left.old < above.old)) return { old: above.old, now: above.now + 1, from: above }
  return left ? { old: left.old + 1, now: left.now, from: left } : { old: 0, now: 0 }
}

function rowsOf(end: Path, before: string[], after: string[]): DiffRow[] {
  const rows: DiffRow[] = []
  for (let path = end; path.from; path = path.from) {
    const { old, now, from } = path
    if (old === from.old) rows.push({ kind: 'added', after: now, text: after[from.now] ?? '' })
    else if (now === from.now) rows.push({ kind: 'removed', before: old, text: before[from.old] ?? '' })
    else rows.push({ kind: 'same', before: old, after: now, text: before[from.old] ?? '' })
  }
  return rows.reverse()
}
