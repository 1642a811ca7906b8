import { setTimeout as sleep } from 'node:timers/promises'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-subagent'
import { codeOf } from '../../host/paths.ts'
import type { Port } from '../../host/port.ts'

/** DSH has no event for every way in which a place comes free, such as the user raising the limit. */
const RETRY_MS = 100

/** The ancestors of a waiting task, up to its top-level agent. Each still counts towards the limit while it waits. */
type Waiter = Agent[]

const queues = new WeakMap<Agent, Waiter[]>()

/** How many subagents one top-level agent may have at a time, at all depths together. Needs `subagents`. */
export function subagentLimit(port: Port): number {
  const { config } = port.ctx.subagents as unknown as { config?: { maxActiveSubagents?: { get(): number } } }
  return config?.maxActiveSubagents?.get() ?? Number.POSITIVE_INFINITY
}

/** Repeats `start` for as long as DSH refuses it for its limit. The first to wait is the first to start. */
export async function whenThereIsRoom<T>(
  port: Port,
  parent: Agent,
  signal: AbortSignal,
  start: () => Promise<T>,
): Promise<T> {
  const [root = parent, ...waiter] = lineageOf(parent)
  const queue = queues.get(root) ?? []
  queues.set(root, queue)
  try {
    for (;;) {
      try {
        if ((queue[0] ?? waiter) === waiter) return await start()
      } catch (error) {
        if (codeOf(error) !== 'ACTIVATION_LIMIT_REACHED') throw error
      }
      if (!queue.includes(waiter)) queue.push(waiter)
      const limit = subagentLimit(port)
      if (waiter.length > 0 && new Set(queue.flat()).size >= limit) {
        throw new Error(`DSH runs ${limit} subagents at a time, and each is waiting for another; do this work yourself`)
      }
      await sleep(RETRY_MS, undefined, { signal })
    }
  } finally {
    if (queue.includes(waiter)) queue.splice(queue.indexOf(waiter), 1)
  }
}

/** From the top-level agent down to this one. */
function lineageOf(agent: Agent): Agent[] {
  const { origin, parentSession } = agent.session.header
  const parent = origin === 'subagent' && parentSession && agent.ctx.get('agents')?.get(parentSession)
  return parent ? [...lineageOf(parent), agent] : [agent]
}
