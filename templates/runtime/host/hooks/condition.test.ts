import assert from 'node:assert/strict'
import { test } from 'node:test'
import { meets } from './condition.ts'

const remove = { tools: ['Bash'], command: '^rm(?: |$)' }
const push = { tools: ['Bash'], command: '^git push(?: |$)', open: true }

test('a command pattern is held against each simple command', () => {
  const cases = [
    [remove, 'A=1 B="x y" rm -rf x', true],
    [remove, 'make && rm x', true],
    [remove, 'for f in *; do rm $f; done', true],
    [remove, 'echo $(rm x)', true],
    [remove, 'echo "at `rm x`"', true],
    [remove, 'echo "unclosed', true],
    [remove, 'echo $(date)', false],
    [remove, 'echo "a; rm x" \'| rm y\'', false],
    [remove, 'rmdir x 2>&1', false],
    [push, 'git \\\n  push', true],
    [push, 'git $VERB', true],
    [push, 'git pushy', false],
  ] as const
  for (const [condition, command, expected] of cases) {
    assert.equal(meets(condition, { id: '', tool: 'bash', name: 'Bash', input: { command } }, '/w'), expected, command)
  }
})
