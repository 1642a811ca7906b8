import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { hostname, tmpdir } from 'node:os'
import { join } from 'node:path'
import { type TestContext, test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { writeAtomic } from './atomic.ts'
import { acquireLock, LockedError } from './lock.ts'
import { pathInside } from './paths.ts'
import { scriptTargets, writeTargets } from './write-targets.ts'

function scratch(t: TestContext) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'files-')))
  t.after(() => rmSync(dir, { recursive: true }))
  return dir
}

test('containment follows links, dangling ones too', (t) => {
  const dir = scratch(t)
  const kit = join(dir, 'kit')
  mkdirSync(kit)
  symlinkSync(kit, join(dir, 'door'))
  symlinkSync(join(kit, 'new.txt'), join(dir, 'dangling'))
  symlinkSync(dir, join(kit, 'out'))
  assert.equal(pathInside(kit, join(dir, 'door/a/b.txt')), 'a/b.txt')
  assert.equal(pathInside(kit, join(dir, 'dangling')), 'new.txt')
  assert.equal(pathInside(kit, join(kit, '..notes')), '..notes')
  assert.equal(pathInside(kit, join(kit, 'out/x')), undefined)
  assert.equal(pathInside(kit, join(dir, 'kit-two/x')), undefined)
})

test('an exclusive write keeps the first content, and leaves no draft', async (t) => {
  const dir = scratch(t)
  const file = join(dir, 'new/a.txt')
  await writeAtomic(file, 'first')
  await assert.rejects(writeAtomic(file, 'second', { exclusive: true }), { code: 'EEXIST' })
  assert.deepEqual([readFileSync(file, 'utf8'), readdirSync(join(dir, 'new'))], ['first', ['a.txt']])
})

test('a held lock refuses, and a released one is free', async (t) => {
  const file = join(scratch(t), 'lock')
  const release = await acquireLock(file)
  await assert.rejects(acquireLock(file), LockedError)
  await release()
  await (await acquireLock(file))()
})

test("waiters take a dead owner's lock one at a time", async (t) => {
  const file = join(scratch(t), 'lock')
  writeFileSync(file, JSON.stringify({ pid: spawnSync(process.execPath, ['-v']).pid, host: hostname() }))
  let holders = 0
  const hold = async () => {
    const release = await acquireLock(file, { waitMs: 60_000 })
    assert.equal(++holders, 1)
    await sleep(5)
    holders--
    await release()
  }
  await Promise.all(Array.from({ length: 8 }, hold))
})

test('the files of a patch are found, and a call that names none is an error', () => {
  const patch = '*** Begin Patch\n*** Update File: a.txt\n*** Move to: b c.txt\n+x\n*** Delete File: d\n*** End Patch'
  assert.deepEqual(writeTargets('apply_patch', { input: patch }), ['a.txt', 'b c.txt', 'd'])
  assert.throws(() => writeTargets('apply_patch', { input: 'an unknown format' }), /names no file/)
  assert.throws(() => writeTargets('write', { content: 'x' }), /names no file/)
})

test("a script's outputs start from the folder that it runs in", (t) => {
  const dir = scratch(t)
  const targets = scriptTargets({ cwd: 'sub', args: ['in.md', '--out', 'a', '--dest=../b'] }, dir)
  assert.deepEqual(targets, [join(dir, 'sub/a'), join(dir, 'b')])
})
