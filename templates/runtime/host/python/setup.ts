import { randomBytes } from 'node:crypto'
import { mkdir, readdir, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { writeAtomic } from '../atomic.ts'
import { acquireLock } from '../lock.ts'
import type { Port } from '../port.ts'
import { runProcess } from '../process.ts'
import { findProgram } from '../program.ts'
import { configOf, environmentPrefix, environmentsOf, interpreterIn, needsOf, readyEnvironment } from './environment.ts'
import { probe } from './probe.ts'

const LOCK_WAIT_MS = 120_000
const STEP_TIMEOUT_MS = 600_000
const LOG_BYTES = 4000
const OUR_ENVIRONMENT = /^env-[0-9a-f]{12}-[0-9a-f]{8}$/

export interface SetUpOptions {
  /** Build again even if the environment is ready. */
  force?: boolean
  signal?: AbortSignal
}

export interface SetUpResult {
  /** `kept` if the environment was ready. */
  mode: 'kept' | 'uv' | 'pip'
  venvPath: string
  python: string
  installed: string[]
}

/**
 * Builds the port's Python environment, outside the sandbox. Throws with the installer's output. Needs `subprocess`.
 */
export async function setUpPython(port: Port, { force, signal }: SetUpOptions = {}): Promise<SetUpResult> {
  const folder = environmentsOf(port)
  await mkdir(folder, { recursive: true })
  const release = await acquireLock(join(folder, 'setup.lock'), { waitMs: LOCK_WAIT_MS, ...(signal && { signal }) })
  const result = (mode: SetUpResult['mode'], venvPath: string): SetUpResult => ({
    mode,
    venvPath,
    python: interpreterIn(venvPath),
    installed: needsOf(port).requirements,
  })
  try {
    const ready = readyEnvironment(port)
    if (ready && !force && (await probe(port, interpreterIn(ready)))?.missing.length === 0) return result('kept', ready)
    const fresh = join(folder, environmentPrefix(port) + randomBytes(4).toString('hex'))
    const mode = await build(port, fresh, signal).catch(async (error: unknown) => {
      await rm(fresh, { recursive: true, force: true })
      throw error
    })
    await writeAtomic(join(folder, 'current'), `${basename(fresh)}\n`)
    await removeOthers(folder, basename(fresh))
    return result(mode, fresh)
  } finally {
    await release()
  }
}

async function build(port: Port, environment: string, signal: AbortSignal | undefined): Promise<'uv' | 'pip'> {
  const run = async (...argv: string[]): Promise<void> => {
    const limits = { timeoutMs: STEP_TIMEOUT_MS, maxBytes: LOG_BYTES, ...(signal && { signal }) }
    const { exitCode, stdout, stderr } = await runProcess(port, { argv, cwd: environmentsOf(port), ...limits })
    if (exitCode !== 0)
      throw new Error(`${argv.join(' ')} ${exitCode === null ? 'did not finish' : 'failed'}:\n${stdout}${stderr}`)
  }
  const [base, uv, python] = [await baseInterpreter(port), findProgram('uv'), interpreterIn(environment)]
  const { requirements } = needsOf(port)
  if (uv) {
    await run(uv, 'venv', '--no-project', '--python', base, environment)
    if (requirements.length > 0) await run(uv, 'pip', 'install', '--python', python, ...requirements)
    return 'uv'
  }
  await run(base, '-I', '-m', 'venv', environment)
  if (requirements.length > 0)
    await run(python, '-I', '-m', 'pip', 'install', '--no-input', '--disable-pip-version-check', ...requirements)
  return 'pip'
}

async function baseInterpreter(port: Port): Promise<string> {
  const { pythonPath } = configOf(port)
  const [major = 3, minor = 0] = needsOf(port).version
  // A system whose python3 is old often has a newer one beside it, named for its version.
  const names = ['python3', 'python', ...Array.from({ length: 10 }, (_, step) => `python${major}.${minor + step}`)]
  for (const candidate of pythonPath ? [pythonPath] : names.map(findProgram)) {
    if (candidate && (await probe(port, candidate))?.recentEnough) return candidate
  }
  throw new Error(
    `${pythonPath ? `${pythonPath} is not` : 'PATH has no'} Python ${major}.${minor} or later: install one, ` +
      `or set pythonPath in the config of ${port.package}`,
  )
}

/** The folder may be the user's own, so only what an earlier set-up named is removed. */
async function removeOthers(folder: string, kept: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (name !== kept && OUR_ENVIRONMENT.test(name)) await rm(join(folder, name), { recursive: true, force: true })
  }
}
