import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Library } from '../host/library/library.ts'
import { flawsOf, section } from '../host/library/proposition.ts'
import { assembleSolution } from '../host/library/solution.ts'
import { workspaceWith } from './folder.ts'

function solve(propositions: Record<string, string>): string {
  return assembleSolution('Show $&.', 'top', new Map(Object.entries(propositions)))
}

test('a solution holds each cited proposition once, before its first use', () => {
  const text = solve({
    top: '\\ref{a\\left} \\ref{right}',
    'a/left': '\\ref{base}',
    right: '\\ref{ base }',
    base: '',
    idle: '',
  })
  assert.deepEqual(text.match(/(?<=## Proposition \d: ).*/g), ['base', 'a/left', 'right', 'top'])
  assert.ok(text.startsWith('# Solution\n\n## Problem\n\nShow $&.\n'))
})

test('cycles, missing and escaping citations fail', () => {
  assert.throws(() => solve({ top: '\\ref{a}', a: '\\ref{top}' }), /cycle: top → a → top/)
  assert.throws(() => solve({ top: '\\ref{gone}' }), /top cites \\ref\{gone\}/)
  assert.throws(() => solve({ top: '\\ref{..\\problem}' }), /no verified proposition/)
})

test('sections and flaws', () => {
  const text = '## Statement\r\nClaim\r\n### Case\r\n## Proof\r\n'
  assert.equal(section(text, 'Statement'), 'Claim\r\n### Case')
  assert.deepEqual(
    flawsOf(`${text}\\ref{a}`, () => true),
    [],
  )
  assert.deepEqual(
    flawsOf(text, () => true),
    ['The "## Proof" section is missing or empty.'],
  )
})

test('moves rewrite citations, also those of a candidate from before them', async (t) => {
  const library = new Library(
    workspaceWith(t, { 'verified_propositions/a.md': 'A', 'verified_propositions/ab.md': '\\ref{a} \\ref{ab}' }),
  )
  await library.makeFolder('verified_propositions/x')
  await library.relocate('verified_propositions/a.md', 'verified_propositions/x/a.md')
  await library.relocate('verified_propositions/x', 'verified_propositions/y')
  assert.deepEqual(Object.fromEntries(library.read()), { ab: '\\ref{y\\a} \\ref{ab}', 'y/a': 'A' })
  assert.equal(library.updated('\\ref{a} \\ref{x\\a}'), '\\ref{y\\a} \\ref{y\\a}')
  assert.deepEqual(
    ['a', 'ab', 'new'].map((name) => library.freeKey(name)),
    ['a-2', 'ab-2', 'new'],
  )
})

test('a move loses nothing and stays in the library', async (t) => {
  const files = {
    'verified_propositions/a.md': 'A',
    'verified_propositions/b.md': 'B',
    'verified_propositions/index.md': '',
  }
  const workspace = workspaceWith(t, { ...files, 'problem.md': 'P' })
  const refusals: [string, string, RegExp][] = [
    ['verified_propositions/a.md', 'verified_propositions/b.md', /already exists/],
    ['verified_propositions/a.md', 'verified_propositions/a.txt', /end in \.md/],
    ['verified_propositions/index.md', 'verified_propositions/c.md', /keeps its name/],
    ['verified_propositions/a.md', 'verified_propositions/../a.md', /without "\.\."/],
    ['problem.md', 'verified_propositions/c.md', /not inside/],
  ]
  for (const [from, to, message] of refusals) await assert.rejects(new Library(workspace).relocate(from, to), message)
  assert.deepEqual(workspace.files('verified_propositions'), Object.keys(files))
})
