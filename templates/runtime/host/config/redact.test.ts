import assert from 'node:assert/strict'
import { test } from 'node:test'
import { redact } from './redact.ts'

test('a secret is taken out of plain text, JSON and URLs', () => {
  const secret = 'a "b"/$&c\nd'
  const names = new Map([[secret, 'key']])
  assert.equal(redact(`${secret} ?k=${encodeURIComponent(secret)}`, names), '[secret key] ?k=[secret key]')
  assert.deepEqual(JSON.parse(redact(JSON.stringify({ said: secret }), names)), { said: '[secret key]' })
})

test('a secret that holds another goes whole, and a short one stays', () => {
  const names = new Map(
    Object.entries({ hunter2: 'password', 'db://me:hunter2@host': 'address', a: 'pin', '': 'unset' }),
  )
  assert.equal(redact('at db://me:hunter2@host', names), 'at [secret address]')
})
