import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join } from 'node:path'
import type { PythonNeeds } from '../../data.gen.ts'
import { readDocument } from '../document.ts'
import type { Variables } from '../environment.ts'
import type { Port } from '../port.ts'
import { findProgram } from '../program.ts'

interface PythonConfig {
  pythonPath: string
  cacheRoot: string
  envDir: string
}

export function needsOf(port: Port): PythonNeeds {
  return JSON.parse(readDocument(port, 'python.json')) as PythonNeeds
}

export function configOf(port: Port): PythonConfig {
  return port.config as unknown as PythonConfig
}

/**
 * The folder of environments. Each set-up builds a new one, then names it in the file `current`, so an
 * interrupted set-up leaves the last one working. A virtual environment cannot be built aside and moved.
 */
export function environmentsOf(port: Port): string {
  const { envDir, cacheRoot } = configOf(port)
  return envDir || join(cacheRoot || port.paths.data, 'venv')
}

/** The prefix of the name of an environment that was built from the current requirements and interpreter. */
export function environmentPrefix(port: Port): string {
  const recipe = JSON.stringify([needsOf(port), configOf(port).pythonPath])
  return `env-${createHash('sha256').update(recipe).digest('hex').slice(0, 12)}-`
}

export function interpreterIn(environment: string): string {
  return join(environment, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python')
}

/** The finished environment, unless there is none or it is out of date. */
export function readyEnvironment(port: Port): string | undefined {
  const pointer = join(environmentsOf(port), 'current')
  if (!existsSync(pointer)) return undefined
  const name = readFileSync(pointer, 'utf8').trim()
  const environment = join(environmentsOf(port), name)
  return name.startsWith(environmentPrefix(port)) && existsSync(interpreterIn(environment)) ? environment : undefined
}

/** The interpreter for the port's scripts: its environment's once set up, else `pythonPath`, else the one on PATH. */
export function pythonOf(port: Port): string {
  const environment = readyEnvironment(port)
  if (environment !== undefined) return interpreterIn(environment)
  return configOf(port).pythonPath || (findProgram('python3') ?? findProgram('python') ?? 'python3')
}

/** The variables that the wrapper sets, for a script that runs without it. */
export function pythonVariables(port: Port, python: string, given: Variables, skill?: string): Variables {
  const { PATH, PYTHONPATH } = { ...process.env, ...given }
  const before = (first: string, rest: string | undefined): string => (rest ? first + delimiter + rest : first)
  return {
    PYTHONPATH: before(skill ? skill + delimiter + port.paths.payload : port.paths.payload, PYTHONPATH),
    // The payload's files are shared with pnpm's store, so Python must write no bytecode beside them.
    PYTHONDONTWRITEBYTECODE: '1',
    ...(isAbsolute(python) && { PATH: before(dirname(python), PATH) }),
  }
}
