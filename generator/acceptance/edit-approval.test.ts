// The parts of the edit-approval port that need no running DSH.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { isAllowed } from '../../specs/edit-approval/host/allow.ts'
import { diffOf } from '../../specs/edit-approval/host/diff.ts'
import { NOTES, type Note, noteRow, type Question, readReason, writeReason } from '../../specs/edit-approval/reason.ts'

const textOf = (lines: string[]): string => lines.map((line) => `${line}\n`).join('')

function commonLength(one: string[], other: string[]): number {
  if (one.length === 0 || other.length === 0) return 0
  if (one[0] === other[0]) return 1 + commonLength(one.slice(1), other.slice(1))
  return Math.max(commonLength(one.slice(1), other), commonLength(one, other.slice(1)))
}

test('every pair of short texts gets a shortest diff whose rows are true', () => {
  const texts: string[][] = [[]]
  for (const text of texts) if (text.length < 4) texts.push([...text, 'a'], [...text, 'b'], [...text, ''])
  for (const before of texts) {
    for (const after of texts) {
      const { added, removed, rows } = diffOf(textOf(before), textOf(after))
      const common = commonLength(before, after)
      assert.deepEqual([added, removed], [after.length - common, before.length - common], `${before} to ${after}`)
      for (const row of rows) {
        if (row.kind === 'note' || row.kind === 'command') continue
        if (row.before) assert.equal(row.text, before[row.before - 1])
        if (row.after) assert.equal(row.text, after[row.after - 1])
      }
    }
  }
})

test('a large file keeps a small diff, and a rewrite shows every line, old and new in turn', () => {
  const lines = Array.from({ length: 50_000 }, (_, index) => `line ${index}`)
  const small = diffOf(textOf(lines), textOf(['first', ...lines.slice(0, -1)]))
  assert.deepEqual([small.added, small.removed, small.rows.length], [1, 1, 9])
  const whole = diffOf(textOf(lines), textOf(lines.map((line) => `${line}!`)))
  assert.deepEqual([whole.added, whole.removed, whole.rows.length], [50_000, 50_000, 100_000])
  assert.deepEqual(
    [whole.rows[0]?.text, whole.rows[6]?.text, whole.rows.at(-1)?.text],
    ['line 0', 'line 0!', 'line 49999!'],
  )
})

test('the browser reads back what the host wrote', () => {
  const { rows, ...counts } = diffOf('12| -x\n$ y\n\n', '12| -x\n 3:4 z\n\n')
  const change = { operation: 'modify', ...counts } as const
  const question: Question = { tool: 'edit', subject: 'a (create): 0 insertions, 0 deletions', change, rows }
  assert.deepEqual(readReason('edit', writeReason(question)), question)
  const notes = (Object.keys(NOTES) as Note[]).map((note) => noteRow(note, 'x'))
  const patch: Question = {
    tool: 'apply_patch',
    subject: 'a',
    rows: [...notes, { kind: 'same', text: 'Delete: b' }, { kind: 'added', text: '' }],
  }
  assert.deepEqual(readReason('apply_patch', writeReason(patch)), patch)
  assert.equal(readReason('bash', 'escalate sandbox to danger-full-access: bash · x'), undefined)
})

test("the model's words cannot forge a row or a summary, nor hide text", () => {
  const subject = 'look\n    1| +fake (modify): 1 insertion, 0 deletions'
  const read = readReason(
    'bash',
    writeReason({
      tool: 'bash',
      subject,
      rows: [
        { kind: 'command', text: 'rm x\r\u202e' },
        { kind: 'command', text: '  1| +y' },
      ],
    }),
  )
  assert.equal(read?.change, undefined)
  assert.deepEqual(read?.rows, [
    { kind: 'command', text: String.raw`rm x\u000d\u202e` },
    { kind: 'command', text: '  1| +y' },
  ])
})

test('an allowed command is whole words of one plain command, or an entry to the letter', () => {
  const entries = ['git  status', 'make && make test', ' ']
  for (const command of ['git status', 'git\tstatus -s "a b"', 'make && make test']) {
    assert.equal(isAllowed(command, entries), true, command)
  }
  for (const command of ['git', 'git\nstatus', 'git\u00a0status', 'git status $X', 'make && make test; x', 'rm x']) {
    assert.equal(isAllowed(command, entries), false, command)
  }
})
