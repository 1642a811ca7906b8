import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-user-approval'
import { isSubagent } from '../../message.ts'
import type { Bridge } from '../bridge.ts'

/** Claude Code's waits, before it takes the user to be away. */
const PERMISSION_MS = 6000
const IDLE_MS = 60_000

/** Runs hooks when DSH is waiting for the user: for an approval, or for the next message. */
export function notifications(bridge: Bridge): void {
  const { ctx } = bridge.port
  const notify = (agent: Agent, source: string, text: string): void =>
    void bridge.announce({ agent, moment: 'notification', source, text })

  ctx.on(
    'approval/request',
    async ({ agent, toolName }, next) => {
      const text = `DSH needs your permission to use ${toolName}`
      notify(agent, 'permission_asked', text)
      const timer = setTimeout(() => notify(agent, 'permission_prompt', text), PERMISSION_MS).unref()
      try {
        return await next()
      } finally {
        clearTimeout(timer)
      }
    },
    { prepend: true },
  )

  const idleTimers = new Map<Agent, NodeJS.Timeout>()
  const stopWaiting = (agent: Agent): void => {
    clearTimeout(idleTimers.get(agent))
    idleTimers.delete(agent)
  }
  ctx.on('agent/status', ({ agent, status }) => {
    stopWaiting(agent)
    if (status !== 'idle' || isSubagent(agent)) return
    idleTimers.set(
      agent,
      setTimeout(() => notify(agent, 'idle_prompt', 'DSH is waiting for your input'), IDLE_MS).unref(),
    )
  })
  ctx.on('agent/disposed', ({ agent }) => stopWaiting(agent))
  ctx.effect(() => () => [...idleTimers.keys()].forEach(stopWaiting))
}
