import type { Port } from '../port.ts'
import { pythonOf } from '../python/environment.ts'
import { probe } from '../python/probe.ts'
import { setUpPython } from '../python/setup.ts'

/** DSH's start waits for this. */
const TIMEOUT_MS = 120_000

/** Builds the environment before hooks and servers need it, unless the interpreter has all the packages already. */
export async function mount(port: Port): Promise<void> {
  const found = await probe(port, pythonOf(port))
  if (!found?.recentEnough || found.missing.length > 0)
    await setUpPython(port, { signal: AbortSignal.timeout(TIMEOUT_MS) })
}
