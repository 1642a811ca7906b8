import type { Calls } from '../channel.ts'
import { type Answer, receiveCalls } from '../seams/calls/host.ts'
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
 * Answers the client half's calls. A throw rejects the call with its message.
 * Call it once for a port. In a profile without a browser it does nothing.
 */
export function serve<Api extends Calls<Api>>(port: Port, handlers: Handlers<Api>): void {
  serveAs(port, port.package, handlers)
}

export function serveAs<Api extends Calls<Api>>(port: Port, receiver: string, handlers: Handlers<Api>): void {
  const answer: Answer = async ({ name, request }, signal) => {
    try {
      if (!Object.hasOwn(handlers, name)) throw new Error(`${port.package} has no call named ${name}`)
      return { ok: true, value: { result: await handlers[name as keyof Api](request as never, signal) } }
    } catch (error) {
      // With any other error code, the browser would lose the message.
      return { ok: false, error: { code: 'internal', message: reasonOf(error), details: {} } }
    }
  }
  optional(port, 'calls from the browser are not answered', ['connection'], (connected) =>
    receiveCalls(connected, receiver, answer),
  )
}
