import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type {} from '@deepseek-ai/dsh-shell-env'
import type {} from '@deepseek-ai/dsh-subprocess'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { confineCommand } from '../seams/sandbox.ts'
import type { Port } from './port.ts'

/** The time between asking a process group to end and killing it. */
const GRACE_MS = 2000

export interface ProcessRequest {
  /** The program and its arguments. No shell reads them. */
  argv: string[]
  cwd: string
  /** Added to DSH's environment, from which names that look like secrets are removed. */
  env?: Record<string, string>
  input?: string
  timeoutMs: number
  /** How many bytes are kept from the end of each stream. */
  maxBytes?: number
  signal?: AbortSignal
  /** @internal How long it gets to exit once asked, and how long its children may keep its output open after that. */
  graceMs?: number
  /** Confines the process as `bash` would be in that call. Needs `sandbox`, `sandboxPolicy` and `shellEnv`. */
  confinedAs?: ToolExecution
}

export interface ProcessResult {
  /** Null if a signal or the timeout ended it. */
  exitCode: number | null
  stdout: string
  stderr: string
  truncated: boolean
  timedOut: boolean
}

/** Runs a program to its end. A timeout or an abort ends its whole process group. Needs `subprocess`. */
export async function runProcess(port: Port, request: ProcessRequest): Promise<ProcessResult> {
  const { cwd, input, maxBytes = 200_000, signal, confinedAs: call } = request
  const argv = call ? await confine(port, request.argv, call) : request.argv
  const timeout = new AbortController()
  const deadline = timeout.signal
  const child = port.ctx.subprocess.spawn({
    argv,
    cwd,
    env: { ...(call && port.ctx.shellEnv.collect(call)), ...request.env },
    stdio: { stdin: input === undefined ? 'ignore' : { data: input }, stdout: { maxBytes }, stderr: { maxBytes } },
    graceMs: request.graceMs ?? GRACE_MS,
    signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
  })
  // What a finished program has left running is not ended by its timeout.
  const timer = setTimeout(() => timeout.abort(), request.timeoutMs)
  const { exitCode } = await child.done.finally(() => clearTimeout(timer))
  const timedOut = deadline.aborted
  if (timedOut || signal?.aborted) await child.waitForExit()
  signal?.throwIfAborted()
  const [stdout, stderr] = [child.collected.stdout?.readFrom(0), child.collected.stderr?.readFrom(0)]
  return {
    exitCode: timedOut ? null : exitCode,
    stdout: stdout?.text ?? '',
    stderr: stderr?.text ?? '',
    truncated: Boolean(stdout?.lossy || stderr?.lossy),
    timedOut,
  }
}

/** The policy is read for each call, as the user can change it at any time. */
async function confine(port: Port, argv: string[], { agent }: ToolExecution): Promise<string[]> {
  const policy = port.ctx.sandboxPolicy.resolve(agent ? { session: agent.session } : {})
  if (policy.mode === 'danger-full-access') return argv
  return await confineCommand(port, argv, { ...policy, mode: policy.mode })
}
