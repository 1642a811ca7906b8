import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Variables } from '../environment.ts'
import { variablesFor } from '../environment.ts'
import { reasonOf } from '../ledger.ts'
import type { Port } from '../port.ts'
import type { ProcessRequest, ProcessResult } from '../process.ts'
import { runProcess } from '../process.ts'
import { findProgram } from '../program.ts'
import { replyOf, ScriptError } from './reply.ts'
import type { Form, Hook, HooksData, Run, Scene, Verdict } from './types.ts'

/** A reply may repeat a tool's whole input. */
export const MOST_BYTES = 16 << 20
/** DSH reports an exit up to this much later, if a child of the hook still holds its output open. */
const GRACE_MS = 500

export function environmentOf(port: Port, data: HooksData, hook: Hook, form: Form, scene: Scene): Variables {
  const { workspace, session } = scene
  mkdirSync(port.paths.data, { recursive: true, mode: 0o700 })
  const each = (names: string[], value: string): Variables => Object.fromEntries(names.map((name) => [name, value]))
  const variables = {
    ...variablesFor(port, { kind: 'hook', workspace, session }),
    // A command may also use the names that its source host only fills in, such as extensionPath.
    ...each([...data.rootVariables, port.rootVariable], port.paths.payload),
    ...each(data.dataVariables, port.paths.data),
    ...each(data.workspaceVariables, workspace),
    ...each([...data.sessionVariables, 'DSH_SESSION_ID'], session),
    ...(hook.owner && { [hook.owner.variable]: join(port.paths.payload, hook.owner.dir) }),
    ...form.variables?.(scene),
  }
  const own = Object.entries(hook.env ?? {}).map(([name, value]) => [name, fillIn(port, value, variables)])
  return { ...variables, ...Object.fromEntries(own) }
}

type Start = (port: Port, request: ProcessRequest) => Promise<ProcessResult>

/** Runs a command hook, and reads its answer. */
export async function runCommand(port: Port, run: Run, start: Start = runProcess): Promise<Verdict> {
  const { hook, form, scene, env } = run
  const result = await start(port, {
    argv: argvOf(port, hook, env),
    // Where the source host lets agents change folder, its hooks run in the agent's current one.
    cwd: form.runsInCurrentFolder ? scene.cwd : scene.workspace,
    env,
    input: `${JSON.stringify(run.input)}\n`,
    signal: run.occasion.signal,
    // A hook that exits in time must not count as late because of that wait.
    timeoutMs: hook.timeoutMs + GRACE_MS,
    graceMs: GRACE_MS,
    maxBytes: MOST_BYTES,
  })
  if (result.timedOut) throw lateError(hook)
  const [stdout, stderr] = [port.settings.redact(result.stdout), port.settings.redact(result.stderr)]
  return form.verdict(hook, replyOf(hook, form, { ...result, stdout, stderr }), scene.call)
}

/** Holds work that is no process to the hook's timeout. Its failure counts as a script's would. */
export async function inTime<T>({ hook, occasion }: Run, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const deadline = AbortSignal.timeout(hook.timeoutMs)
  try {
    return await work(AbortSignal.any([occasion.signal, deadline]))
  } catch (error) {
    throw deadline.aborted ? lateError(hook) : new ScriptError(reasonOf(error))
  }
}

function lateError({ timeoutMs }: Hook): ScriptError {
  return new ScriptError(`it was stopped after ${timeoutMs / 1000} s`)
}

function argvOf(port: Port, { command, args }: Hook, env: Variables): string[] {
  if (args === null) return [findProgram('bash') ?? 'sh', '-c', command]
  return [command, ...args].map((word) => fillIn(port, word, env))
}

function fillIn(port: Port, text: string, env: Variables): string {
  return text.replaceAll(/\$\{(\w+)\}/g, (mark, name: string) => env[name] ?? port.settings.variable(name) ?? mark)
}
