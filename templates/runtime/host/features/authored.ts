import type { Context } from '@deepseek-ai/cordis'
import type { Mount } from '../part.ts'
import type { Port } from '../port.ts'

/** Turns the `apply` that a port's host entry exports into a part. */
export function authored(apply: (ctx: Context, port: Port) => void | Promise<void>): Mount {
  return (port) => apply(port.ctx, port)
}
