import assert from 'node:assert/strict'
import { test } from 'node:test'
import { fileURLToPath } from 'node:url'
import type { Port } from 'dshgen/host'
import { parsePins, readRoles } from '../host/roles.ts'

// The sample is a file as gen's first release wrote it. Never regenerate it.
test('a roles file of format 1 opens whole', async () => {
  const home = fileURLToPath(new URL('./testdata', import.meta.url))
  const roles = await readRoles({ config: { rolesPath: 'roles-format1.json' }, paths: { home } } as Port)
  assert.deepEqual(roles, {
    budget: 'large',
    intents: { coding: 'deepseek/deepseek-v4-pro @ high', review: 'acme/one @ low, acme/two' },
  })
  assert.deepEqual(parsePins(roles.intents.review ?? ''), [{ route: 'acme/one', effort: 'low' }, { route: 'acme/two' }])
})
