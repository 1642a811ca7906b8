import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-system-prompt'
import { type Port, report } from 'dshgen/host'
import { record } from './journal.ts'
import { Pool } from './pool.ts'
import { addRolesTool } from './roles-tool.ts'
import { Roster } from './roster.ts'
import { Router } from './router.ts'
import { taskOf } from './task.ts'

/** Registers first, so that the router's change to a request is final, and it sees a failure before other listeners. */
const FIRST = { prepend: true }

export function apply(ctx: Context, port: Port): void {
  const pool = new Pool(port)
  const roster = new Roster()
  addRolesTool(port, pool, roster)
  if (port.config.enabled) startRouter(ctx, port, pool)
  // Registered last, it comes before the router, and so sees the request as it is sent.
  ctx.on(
    'agent/request',
    async ({ agent }, next) => {
      const request = await next()
      roster.note(agent, request)
      return request
    },
    FIRST,
  )
}

function startRouter(ctx: Context, port: Port, pool: Pool): void {
  const router = new Router(port, pool)
  /** A fault in the router must never break a delegation. */
  const survive = (agent: Agent, reason: string, error: unknown): void => {
    report(port, 'the router left a request as it was', error)
    router.skip(agent, reason)
  }

  ctx.on('agent/inbox/claimed', ({ agent, message }) => router.meet(agent, taskOf([message])))

  ctx.on(
    'system-prompt/assemble',
    async (_assembly, { agent }, next) => {
      const assembly = await next()
      if (agent === undefined) return assembly
      const { provider = '', model = '' } = assembly.variables
      const route = await router
        .foresee(agent, { ...agent.options, provider, model })
        .catch((error: unknown) => survive(agent, 'router-error', error))
      if (route === undefined) return assembly
      return { ...assembly, variables: { ...assembly.variables, provider: route.provider, model: route.model } }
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
