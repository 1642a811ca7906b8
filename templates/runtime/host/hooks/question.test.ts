import assert from 'node:assert/strict'
import { test } from 'node:test'
import { questionOf, verdictOf } from './question.ts'
import type { Hook } from './types.ts'

const hookOf = (prompt: string, moment = 'beforeTool'): Hook => ({ moment, question: { prompt } }) as Hook

test('the event is placed as it is, or follows the prompt', () => {
  const input = { command: 'echo $& $ARGUMENTS' }
  const event = JSON.stringify(input)
  assert.equal(questionOf({ hook: hookOf('Is $ARGUMENTS safe?'), input }), `Is ${event} safe?`)
  assert.equal(questionOf({ hook: hookOf('Mind \\$ARGUMENTS.'), input }), `Mind $ARGUMENTS.\n\nThe event: ${event}`)
})

test("the model's last object decides", () => {
  const answer = 'The command prints {"ok": true}, but: {"ok": false, "reason": "It says {\\"a\\": 1}."}'
  assert.deepEqual(verdictOf(hookOf(''), answer), { block: 'It says {"a": 1}.' })
  assert.throws(() => verdictOf(hookOf(''), '{"ok": "false"}'), /no decision/)
})

test('an agent that cannot meet the rule may stop', () => {
  const answer = '{"ok": false, "reason": "No tests.", "impossible": true}'
  assert.deepEqual(verdictOf(hookOf('', 'stop'), answer), { notice: 'a hook gave up: No tests.' })
  assert.deepEqual(verdictOf(hookOf(''), answer), { block: 'No tests.' })
})
