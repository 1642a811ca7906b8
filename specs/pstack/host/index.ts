import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type Port, report } from 'dshgen/host'
import { record } from './journal.ts'
import { Pool } from './pool.ts'
import { addRolesTool } from './roles-tool.ts'
import { Router } from './router.ts'
import { taskOf } from './task.ts'

/** Registers first, so that the router's change to a request is final, and it sees a failure before other listeners. */
const FIRST = { prepend: true }

export function apply(ctx: Context, port: Port): void {
  const pool = new Pool(port)
  addRolesTool(port, pool)
  if (!port.config.enabled) return

  const router = new Router(port, pool)
  /** A fault in the router must never break a delegation. */
  const survive = (agent: Agent, reason: string, error: unknown): void => {
    report(port, 'the router left a request as it was', error)
    router.skip(agent, reason)
  }

  ctx.on(
    'agent/pre-step',
    ({ agent, messages }, next) => {
      router.meet(agent, taskOf(messages))
      return next()
    },
    FIRST,
  )

  ctx.on(
    'agent/request',
    async ({ agent }, next) => {
      const proposed = await next()
      return router.route(agent, proposed).catch((error: unknown) => {
        survive(agent, 'router-error', error)
        return proposed
      })
    },
    FIRST,
  )

  ctx.on(
    'agent/request-error',
    async ({ agent, turn, step, failure, signal }, next) => {
      try {
        if (!signal.aborted && (await router.recover(agent, `${turn}.${step}`, failure))) return { kind: 'retry' }
      } catch (error) {
        survive(agent, 'recovery-error', error)
      }
      return next()
    },
    FIRST,
  )

  record(port, 'active', { scope: port.config.scope })
}
