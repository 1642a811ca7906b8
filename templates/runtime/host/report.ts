import { whenProvided } from '../services.ts'
import type { Detail, Kind } from './ledger.ts'
import type { Port } from './port.ts'
import { within } from './port.ts'

/** Reports a fault that the plugin survives: one line on stderr, and an entry in the status. */
export function report(port: Port, what: string, error: unknown): void {
  port.ledger.report(what, error)
}

/** Adds a member to the status tool's answer. */
export function addStatus(port: Port, member: string, detail: Detail): void {
  port.ctx.effect(() => {
    port.ledger.details.set(member, detail)
    return () => port.ledger.details.delete(member)
  })
}

/**
 * Runs `mount` whenever the services exist, which in some profiles is never.
 * DSH would swallow a throw there, so it is reported.
 */
export function optional(
  port: Port,
  what: string,
  services: string[],
  mount: (port: Port) => void | Promise<void>,
): void {
  whenProvided(
    port.ctx,
    services,
    (ctx) => mount(within(port, ctx)),
    (error) => report(port, what, error),
  )
}

/** Makes one registration. If DSH refuses, that one is skipped and reported, and the result does nothing. */
export function attempt(port: Port, kind: Kind, name: string, register: () => () => void): () => void {
  try {
    const unregister = register()
    const forget = port.ledger.enter(port.ctx, { kind, name })
    return () => {
      forget()
      unregister()
    }
  } catch (error) {
    report(port, `${kind} ${name} was skipped`, error)
    return () => {}
  }
}
