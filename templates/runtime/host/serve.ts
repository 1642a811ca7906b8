import type { ConnectionRpcHandler } from '@deepseek-ai/dsh-client-connection'
import { type Calls, channelOf } from '../channel.ts'
import { reasonOf } from './ledger.ts'
import type { Port } from './port.ts'
import { optional } from './report.ts'

export type Handlers<Api extends Calls<Api>> = {
  [Name in keyof Api]: (
    request: Parameters<Api[Name]>[0],
    signal: AbortSignal,
  ) => ReturnType<Api[Name]> | Promise<ReturnType<Api[Name]>>
}

/**
 * Answers the client half's calls, from pages on this machine alone. A throw rejects the call with its message.
 * Call it once for a port. In a profile without a browser it does nothing.
 */
export function serve<Api extends Calls<Api>>(port: Port, handlers: Handlers<Api>): void {
  const answer: ConnectionRpcHandler = async (name, payload, signal) => {
    try {
      if (!Object.hasOwn(handlers, name)) throw new Error(`${port.package} has no call named ${name}`)
      const { request } = payload as { request: Parameters<Api[keyof Api]>[0] }
      return { ok: true, value: { result: await handlers[name as keyof Api](request, signal) } }
    } catch (error) {
      // With any other code, the browser would lose the message.
      return { ok: false, error: { code: 'internal', message: reasonOf(error), details: {} } }
    }
  }
  optional(port, 'calls from the browser are not answered', ['connection'], ({ ctx }) => {
    ctx.connection.rpc.handle(channelOf(port.package), answer, { authority: 'loopback' })
  })
}
