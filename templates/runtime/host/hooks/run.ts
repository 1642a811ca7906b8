import { mkdirSync } from 'node:fs'
import type { Fields } from '../json.ts'
import { firstText, parseFields } from '../json.ts'
import type { Port } from '../port.ts'
import { runProcess } from '../process.ts'
import { findProgram } from '../program.ts'
import type { Hook, HooksData, Reply, Scene } from './types.ts'

/** A reply may repeat a tool's whole input. */
const MOST_BYTES = 16 << 20
const BLOCKING_EXIT = 2

/** The script ran and gave no usable answer. Upstream's hosts carry on after that. */
export class ScriptError extends Error {}

export function environmentOf(port: Port, data: HooksData, { workspace, session }: Scene): Record<string, string> {
  mkdirSync(port.paths.data, { recursive: true, mode: 0o700 })
  const set = (names: string[], value: string): [string, string][] => names.map((name) => [name, value])
  return Object.fromEntries([
    ...set([...data.rootVariables, port.rootVariable], port.paths.payload),
    ...set(data.dataVariables, port.paths.data),
    ...set(data.workspaceVariables, workspace),
    ...set([...data.sessionVariables, 'DSH_SESSION_ID'], session),
    // The installed files are shared with pnpm's store.
    ['PYTHONDONTWRITEBYTECODE', '1'],
  ])
}

interface Run {
  input: Fields
  lenient: boolean
  cwd: string
  env: Record<string, string>
  signal: AbortSignal
}

export async function runHook(port: Port, hook: Hook, { input, lenient, ...run }: Run): Promise<Reply> {
  const { exitCode, stdout, stderr, timedOut } = await runProcess(port, {
    ...run,
    argv: argvOf(hook, run.env),
    input: `${JSON.stringify(input)}\n`,
    timeoutMs: hook.timeoutMs,
    maxBytes: MOST_BYTES,
  })
  if (timedOut) throw new ScriptError(`it was stopped after ${hook.timeoutMs / 1000} s`)
  const json = parseFields(stdout.trim())
  const blocked = exitCode === BLOCKING_EXIT
  // Only a lenient host takes a decision from a script that also failed.
  if (exitCode !== 0 && !blocked && !(json && lenient)) {
    throw new ScriptError(`it exited with ${exitCode ?? 'a signal'}: ${stderr.trim().slice(-300) || 'no message'}`)
  }
  const plain = json ? undefined : firstText(stdout)
  if (plain && !blocked && hook.failClosed && !lenient) throw new ScriptError('its output is not JSON')
  return { blocked, json: json ?? {}, plain, stderr: stderr.trim() }
}

function argvOf({ command, args }: Hook, env: Record<string, string>): string[] {
  if (args === null) return [findProgram('bash') ?? 'sh', '-c', command]
  return [command, ...args].map((word) => word.replaceAll(/\$\{(\w+)\}/g, (mark, name: string) => env[name] ?? mark))
}
