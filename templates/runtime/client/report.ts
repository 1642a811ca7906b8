import type { Context } from '@deepseek-ai/cordis'
import { whenProvided } from '../services.ts'
import type { ClientPort } from './port.ts'

/** Reports a fault that the plugin survives, in the browser's console. */
export function report(port: ClientPort, what: string, error: unknown): void {
  console.error(`[${port.package}] ${what}:`, error)
}

/** Runs `mount` whenever the services exist, which may be never. DSH would swallow a throw there, so it is reported. */
export function optional(
  ctx: Context,
  port: ClientPort,
  what: string,
  services: string[],
  mount: (ctx: Context) => void | Promise<void>,
): void {
  whenProvided(ctx, services, mount, (error) => report(port, what, error))
}
