import assert from 'node:assert/strict'
import { test } from 'node:test'
import { nearestEffort } from './effort.ts'

test('takes the nearest effort that the model offers', () => {
  const nearest = { off: 'off', minimal: 'low', low: 'low', medium: 'high', xhigh: 'max', max: 'max' }
  for (const [wanted, effort] of Object.entries(nearest))
    assert.equal(nearestEffort(wanted, ['off', 'low', 'high', 'max']), effort)
  assert.equal(nearestEffort('high', ['off']), undefined)
  assert.equal(nearestEffort('high', []), undefined)
})
