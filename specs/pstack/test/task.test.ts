import assert from 'node:assert/strict'
import { test } from 'node:test'
import { taskOf } from '../host/task.ts'

function message(kind: string, ...texts: string[]): Parameters<typeof taskOf>[0][number] {
  return { source: { kind }, content: texts.map((text) => ({ type: 'text', text })) }
}

test('the task is the same as a user message and as a message from the parent', () => {
  const context = message('plugin:kit', 'Review the rules.')
  assert.equal(taskOf([context, message('user', 'Rename foo.')]), 'Rename foo.')
  assert.equal(taskOf([context, message('agent-message', 'Agent main sent a message: ', 'Rename foo.')]), 'Rename foo.')
})
