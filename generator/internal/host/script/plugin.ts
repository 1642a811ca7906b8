// What the harness needs to try a plugin's code: its probes, its settings, and what became of each tool call.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-tools'
import { settle } from './fibers.ts'

interface CallOutcome {
  ran: boolean
  failed: boolean
}

/** Returns a function that gives an agent's latest call, once. The model's request does not say if a call failed. */
export function recordCalls(ctx: Context): (session: string) => CallOutcome {
  const ran = new Set<string>()
  const latest = new Map<string, CallOutcome>()
  ctx.on('tools/execute', (call, next) => {
    ran.add(call.callId)
    return next()
  })
  ctx.on('tools/result', ({ agent, parent, callId }, { isError }) => {
    const outcome = { ran: ran.delete(callId), failed: isError }
    if (agent && !parent) latest.set(agent.id, outcome)
  })
  return (session) => {
    const outcome = latest.get(session)
    if (outcome === undefined) throw new Error('DSH told of no tool call')
    latest.delete(session)
    return outcome
  }
}

/** The other end is the runtime's host/probe.ts. */
interface Probes {
  serial(event: 'dshgen/probe', plugin: string, subject: string, agent: Agent): Promise<unknown>
}

export async function probe(ctx: Context, plugin: string, subject: string, agent: Agent): Promise<unknown> {
  const answer = await (ctx as unknown as Probes).serial('dshgen/probe', plugin, subject, agent)
  if (answer === undefined) throw new Error('the part of the plugin that has it is not running')
  return answer
}

/** Restarts a plugin's row with these settings over its own. Nothing is saved. */
export async function reconfigure(ctx: Context, plugin: string, config: object | null): Promise<void> {
  const row = [...(ctx.get('loader')?.entries() ?? [])].find(({ options }) => options.name === plugin)
  if (row?.fiber === undefined) throw new Error(`DSH does not run ${plugin}`)
  await row.fiber.update({ ...row.options.config, ...config }, true)
  await row.fiber.await()
  await settle(ctx)
}
