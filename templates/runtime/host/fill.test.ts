import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { fill, fillPrompt } from './fill.ts'

const PIECES = ['$&', '$$', '$1', '$`', "'", '"', '\\', ' ', '\n', '{{gen:root}}', '{{gen:input}}', '文', 'a', '$(x)']

function* seededTexts(count: number) {
  let state = 7
  const next = (bound: number) => {
    state = (state * 48271) % 2147483647
    return state % bound
  }
  for (let i = 0; i < count; i++) yield Array.from({ length: 1 + next(8) }, () => PIECES[next(PIECES.length)]).join('')
}

test('input and root are inserted verbatim and never rescanned', () => {
  for (const text of seededTexts(2000)) {
    assert.equal(fill('<{{gen:input}}|{{gen:root}}>', text, text), `<${text}|${text}>`)
  }
})

test('a quoted root reaches a real shell unchanged', () => {
  const roots = [...seededTexts(100)]
  const script = roots.map((root) => fill(`printf '%s\\0' "{{gen:root-dq}}" '{{gen:root-sq}}'`, root)).join('\n')
  const printed = execFileSync('sh', ['-c', script], { encoding: 'utf8' }).split('\0').slice(0, -1)
  assert.deepEqual(
    printed,
    roots.flatMap((root) => [root, root]),
  )
})

test('input is placed, or else appended', () => {
  assert.equal(fillPrompt('Ship {{gen:input}}', '/r', 'v2'), 'Ship v2')
  assert.equal(fillPrompt('Ship it.\n', '/r', 'v2'), 'Ship it.\n\n## User request\n\nv2')
  assert.equal(fillPrompt('Ship it.', '/r', ''), 'Ship it.')
})

test('words follow quotes', () => {
  assert.equal(fill('{{gen:word-1}}|{{gen:word-0}}|{{gen:word-2}}|{{gen:word-3}}', '', `it's "a b" 'c'`), "a b|it's|c|")
})

test('an escaped lookalike comes back as it was written', () => {
  assert.equal(fill('{{gen:open}}root}} {{other}}', '/r'), '{{gen:root}} {{other}}')
})
