import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setImmediate as tick } from 'node:timers/promises'
import { Pool } from './pool.ts'

const never = new AbortController().signal

function counted(size: number) {
  const alive = new Set<object>()
  let peak = 0
  const pool = new Pool({ size, idleMs: 1000 }, () => ({
    broken: false as boolean,
    async open() {
      peak = Math.max(peak, alive.add(this).size)
      await tick()
    },
    async close() {
      await tick()
      await tick()
      alive.delete(this)
    },
  }))
  const use = (session: string) => pool.run(session, '/w', never, async (process) => process)
  return { pool, alive, use, peak: () => peak }
}

function gate() {
  let open = () => {}
  const passed = new Promise<void>((resolve) => {
    open = resolve
  })
  return { open, passed }
}

test('the longest idle is evicted', async () => {
  const { use, alive } = counted(2)
  const [a, b] = [await use('a'), await use('b')]
  assert.equal(await use('a'), a)
  await use('c')
  assert.deepEqual([alive.has(a), alive.has(b)], [true, false])
})

test('an idle process closes', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] })
  const { use, pool, alive } = counted(1)
  await use('a')
  t.mock.timers.tick(999)
  const same = await use('a')
  t.mock.timers.tick(999)
  assert.equal(await use('a'), same)
  t.mock.timers.tick(1000)
  for (let i = 0; i < 5; i++) await tick()
  assert.deepEqual([pool.size, alive.size], [0, 0])
})

test('a failed process lets its running calls finish, refuses new ones, and is then replaced', async () => {
  const { pool, use, alive } = counted(1)
  const first = await use('a')
  const { open, passed } = gate()
  const running = pool.run('a', '/w', never, (process) => passed.then(() => alive.has(process)))
  await pool.run('a', '/w', never, async (process) => Object.assign(process, { broken: true }))
  await assert.rejects(use('a'), /still ending/)
  await assert.rejects(use('b'), /busy with other sessions/)
  open()
  assert.equal(await running, true)
  assert.notEqual(await use('a'), first)
})

test('a changed workspace is refused', async () => {
  const { pool, use } = counted(1)
  await use('a')
  await assert.rejects(pool.run('a', '/elsewhere', never, tick), /workspace has moved/)
})

test('whatever the order of calls, cancels and failures, the bound holds and unloading leaves nothing', async () => {
  let state = 11
  const next = (bound: number) => {
    state = (state * 48271) % 2147483647
    return state % bound
  }
  const { pool, alive, peak } = counted(2)
  const calls: Promise<unknown>[] = []
  for (let i = 0; i < 2000; i++) {
    const cancel = new AbortController()
    const call = pool.run(`s${next(6)}`, '/w', cancel.signal, async (process) => {
      await tick()
      if (next(5) === 0) process.broken = true
      return 'done'
    })
    calls.push(call.catch(() => 'refused'))
    if (next(6) === 0) cancel.abort()
    if (next(9) === 0) pool.release(`s${next(6)}`)
    for (let pause = next(4); pause > 0; pause--) await tick()
  }
  await pool.unload()
  assert.deepEqual([alive.size, peak()], [0, 2])
  assert.deepEqual(new Set(await Promise.all(calls)), new Set(['done', 'refused']))
})
