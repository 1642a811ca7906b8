import assert from 'node:assert/strict'
import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import os from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { acquireLock, LockedError } from './lock.ts'

// The sample is a file as gen's first release wrote it. Never regenerate it.
test('a lock of format 1 holds while its owner lives, and no longer', async (t) => {
  const folder = await mkdtemp(join(os.tmpdir(), 'lock-'))
  t.after(() => rm(folder, { recursive: true }))
  const file = join(folder, 'run.lock')
  await copyFile(new URL('./testdata/format1.lock', import.meta.url), file)
  const owner = JSON.parse(await readFile(file, 'utf8')) as { pid: number; host: string }

  let alive = true
  t.mock.method(os, 'hostname', () => owner.host)
  syncBuiltinESMExports()
  t.mock.method(process, 'kill', (pid: number) => {
    if (pid === owner.pid && !alive) throw Object.assign(new Error('no such process'), { code: 'ESRCH' })
    return true
  })

  await assert.rejects(acquireLock(file), LockedError)
  alive = false
  const release = await acquireLock(file)
  await release()
})
