import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setImmediate as tick } from 'node:timers/promises'
import { CallerLimit } from '../host/roles/caller-limit.ts'

test('callers leave one place free, start in order, and can be cancelled while they wait', async () => {
  const limit = new CallerLimit(() => 3)
  const finishers = new Map<string, () => void>()
  const start = (name: string, signal = new AbortController().signal) =>
    limit.run(signal, () => new Promise<void>((finish) => finishers.set(name, finish)))
  const cancel = new AbortController()
  const jobs = [start('a'), start('b'), assert.rejects(start('c', cancel.signal)), start('d'), start('e')]
  await tick()
  assert.deepEqual([...finishers.keys()], ['a', 'b'])
  cancel.abort()
  for (const [finished, started] of [
    ['a', 'abd'],
    ['b', 'abde'],
  ] as const) {
    finishers.get(finished)?.()
    await tick()
    assert.equal([...finishers.keys()].join(''), started)
  }
  for (const finish of finishers.values()) finish()
  await Promise.all(jobs)
})

test('with one place, a caller runs but has no helpers', async () => {
  const limit = new CallerLimit(() => 1)
  assert.equal(await limit.run(new AbortController().signal, async () => limit.leavesRoom), false)
})
