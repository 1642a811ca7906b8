import { randomUUID } from 'node:crypto'
import { mkdir, readFile, rm, stat, utimes } from 'node:fs/promises'
import { hostname } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { writeAtomic } from './atomic.ts'
import { codeOf } from './paths.ts'

const POLL_MS = 100
const HEARTBEAT_MS = 20_000
/**
 * A lock this old is stale. That covers an owner whose death cannot be seen: one on another machine, or whose process
 * id was reused.
 */
const STALE_MS = 600_000
const TAKEOVER_STALE_MS = 10_000

export class LockedError extends Error {}

export interface LockOptions {
  /** How long to wait for a living owner. The default is not at all. */
  waitMs?: number
  signal?: AbortSignal
}

/** Takes a lock file, from a dead owner if need be, and returns its release. Throws LockedError if it is held. */
export async function acquireLock(
  file: string,
  { waitMs = 0, signal }: LockOptions = {},
): Promise<() => Promise<void>> {
  const mine = JSON.stringify({ format: 1, pid: process.pid, host: hostname(), token: randomUUID() })
  const deadline = Date.now() + waitMs
  while (!(await created(() => writeAtomic(file, mine, { exclusive: true })))) {
    if (await isAbandoned(file)) await takeOver(file)
    else if (Date.now() >= deadline) throw new LockedError(`${file} is held by another run`)
    else await sleep(POLL_MS, undefined, { signal })
  }
  const heartbeat = setInterval(() => utimes(file, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref()
  return async () => {
    clearInterval(heartbeat)
    if ((await readFile(file, 'utf8').catch(() => '')) === mine) await rm(file, { force: true })
  }
}

async function created(create: () => Promise<unknown>): Promise<boolean> {
  try {
    await create()
    return true
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false
    throw error
  }
}

async function olderThan(file: string, ms: number): Promise<boolean> {
  const info = await stat(file).catch(() => undefined)
  return info !== undefined && Date.now() - info.mtimeMs > ms
}

async function isAbandoned(file: string): Promise<boolean> {
  try {
    const owner = JSON.parse(await readFile(file, 'utf8')) as { pid: number; host: string }
    if (owner.host === hostname()) process.kill(owner.pid, 0)
  } catch (error) {
    if (codeOf(error) === 'ESRCH') return true
  }
  return olderThan(file, STALE_MS)
}

/** One waiter at a time removes a dead lock: otherwise a second would remove the one that the first just took. */
async function takeOver(file: string): Promise<void> {
  const turn = `${file}.takeover`
  if (!(await created(() => mkdir(turn)))) {
    if (await olderThan(turn, TAKEOVER_STALE_MS)) await rm(turn, { recursive: true, force: true })
    await sleep(POLL_MS)
    return
  }
  try {
    if (await isAbandoned(file)) await rm(file, { force: true })
  } finally {
    await rm(turn, { recursive: true, force: true })
  }
}
