import { mkdirSync } from 'node:fs'
import { variablesFor } from '../environment.ts'
import type { Fields } from '../json.ts'
import type { Port } from '../port.ts'
import { runProcess } from '../process.ts'
import { findProgram } from '../program.ts'
import { replyOf, ScriptError } from './reply.ts'
import type { Form, Hook, HooksData, Reply, Scene } from './types.ts'

/** A reply may repeat a tool's whole input. */
const MOST_BYTES = 16 << 20
/** DSH reports an exit up to this much later, if a child of the hook still holds its output open. */
const GRACE_MS = 500

export function environmentOf(port: Port, data: HooksData, { workspace, session }: Scene): Record<string, string> {
  mkdirSync(port.paths.data, { recursive: true, mode: 0o700 })
  const set = (names: string[], value: string): [string, string][] => names.map((name) => [name, value])
  return Object.fromEntries([
    ...Object.entries(variablesFor(port, { kind: 'hook', workspace, session })),
    ...set([...data.rootVariables, port.rootVariable], port.paths.payload),
    ...set(data.dataVariables, port.paths.data),
    ...set(data.workspaceVariables, workspace),
    ...set([...data.sessionVariables, 'DSH_SESSION_ID'], session),
    // The installed files are shared with pnpm's store, so Python must write no bytecode beside them.
    ['PYTHONDONTWRITEBYTECODE', '1'],
  ])
}

interface Run {
  input: Fields
  form: Form
  cwd: string
  env: Record<string, string>
  signal: AbortSignal
}

export async function runHook(port: Port, hook: Hook, { input, form, ...run }: Run): Promise<Reply> {
  const { settings } = port
  const result = await runProcess(port, {
    ...run,
    argv: argvOf(port, hook, run.env),
    input: `${JSON.stringify(input)}\n`,
    // A hook that exits in time must not count as late because of that wait.
    timeoutMs: hook.timeoutMs + GRACE_MS,
    graceMs: GRACE_MS,
    maxBytes: MOST_BYTES,
  })
  if (result.timedOut) throw new ScriptError(`it was stopped after ${hook.timeoutMs / 1000} s`)
  return replyOf(hook, form, {
    ...result,
    stdout: settings.redact(result.stdout),
    stderr: settings.redact(result.stderr),
  })
}

function argvOf(port: Port, { command, args }: Hook, env: Record<string, string>): string[] {
  if (args === null) return [findProgram('bash') ?? 'sh', '-c', command]
  const filled = (mark: string, name: string): string => env[name] ?? port.settings.variable(name) ?? mark
  return [command, ...args].map((word) => word.replaceAll(/\$\{(\w+)\}/g, filled))
}
