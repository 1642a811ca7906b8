import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import type { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { hasPage } from '../../../seams/notices.ts'
import { workspaceOf } from '../../../seams/working-directory.ts'
import type { Variables } from '../../environment.ts'
import { variablesFor } from '../../environment.ts'
import { fieldsOf } from '../../json.ts'
import { isSubagent } from '../../message.ts'
import type { Port } from '../../port.ts'
import type { ProcessRequest, ProcessResult } from '../../process.ts'
import { visible } from '../../visible.ts'
import type { Bridge } from '../bridge.ts'
import { LAST_MOMENTS } from '../bridge.ts'
import { runCommand } from '../run.ts'
import { wholeEnvironment } from '../stripped.ts'

/** Claude Code's words for DSH's codes of a failed request. */
const ERRORS: Record<string, string> = {
  ACCOUNT_QUOTA: 'billing_error',
  AUTH: 'authentication_failed',
  CONTEXT_WINDOW_EXCEEDED: 'invalid_request',
  INVALID_CREDENTIAL: 'authentication_failed',
  INVALID_REQUEST: 'invalid_request',
  QUOTA: 'billing_error',
  RATE_LIMIT: 'rate_limit',
  SERVER: 'server_error',
  UNKNOWN_MODEL: 'model_not_found',
}

/** Runs hooks when a turn ends with an error of the model's service, and when a session ends. */
export function endings(bridge: Bridge): void {
  const { port } = bridge
  /** The sessions that have taken a step, with their variables: by the end, the parts that add some have unloaded. */
  const open = new Map<Agent, Variables>()
  /** Claude Code's reason for the end, which tells a user who has left from a run that nobody attended. */
  let reason = 'other'

  port.ctx.on(
    'agent/pre-step',
    ({ agent }, next) => {
      if (!isSubagent(agent))
        open.set(agent, variablesFor(port, { kind: 'hook', workspace: workspaceOf(agent), session: agent.id }))
      if (hasPage(port)) reason = 'prompt_input_exit'
      return next()
    },
    { prepend: true },
  )

  port.ctx.on('agent/error', ({ agent, error }) => {
    const { code, message } = fieldsOf(fieldsOf(error).failure)
    if (typeof code !== 'string' || isSubagent(agent)) return
    void bridge.announce({ agent, moment: 'failure', source: ERRORS[code] ?? 'unknown', text: String(message) })
  })

  const ended = new WeakSet<Agent>()
  bridge.endSessions = async (disposed) => {
    const ending = [...open.keys()].filter((agent) => (disposed ?? agent) === agent && !ended.has(agent))
    await Promise.all(
      ending.map(async (agent) => {
        ended.add(agent)
        await bridge.announce({ agent, moment: 'end', source: reason })
        open.delete(agent)
      }),
    )
  }

  bridge.intercept(async (run, next) => {
    if (!LAST_MOMENTS.includes(run.hook.moment)) return await next(run)
    const env = { ...open.get(run.occasion.agent), ...run.env }
    const { notice, block } = run.hook.request
      ? await next({ ...run, env })
      : await runCommand(port, { ...run, env }, runAlone)
    // There may be no conversation left to show it in.
    const text = run.hook.moment === 'end' && (notice ?? block)
    if (text) process.stderr.write(`${port.name}: ${visible(text)}\n`)
    return {}
  })
}

/** Runs a program without DSH's service for that, which ends all of its processes as soon as DSH starts to exit. */
async function runAlone(_port: Port, request: ProcessRequest): Promise<ProcessResult> {
  const { cwd, env = {}, input, timeoutMs, graceMs } = request
  const [program = '', ...args] = request.argv
  // Node would blame the program.
  if (!existsSync(cwd)) throw new Error(`its folder ${cwd} is gone`)
  const child = spawn(program, args, { cwd, env: wholeEnvironment(env), detached: true, windowsHide: true })
  // A hook need not read its input.
  child.stdin.on('error', () => {}).end(input)
  const [stdout, stderr] = [collect(child.stdout), collect(child.stderr)]
  const closed = new Promise((resolve) => child.on('close', resolve))
  let timedOut = false
  const timer = setTimeout(() => {
    timedOut = true
    try {
      process.kill(-Number(child.pid), 'SIGKILL')
    } catch {
      // Windows has no process groups.
      child.kill()
    }
  }, timeoutMs)
  const [exitCode] = (await once(child, 'exit').finally(() => clearTimeout(timer))) as [number | null]
  // What it has left running may hold its output open, and must not keep DSH from exiting.
  await Promise.race([closed, sleep(graceMs)])
  for (const stream of [child.stdout, child.stderr]) stream.destroy()
  return { exitCode, stdout: stdout(), stderr: stderr(), truncated: false, timedOut }
}

function collect(stream: Readable): () => string {
  const mostCharacters = 100_000
  let text = ''
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    if (text.length < mostCharacters) text += chunk
  })
  return () => text
}
