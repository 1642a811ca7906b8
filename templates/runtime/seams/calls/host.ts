import type { Context } from '@deepseek-ai/cordis'
import type { ConnectionRpcHandler } from '@deepseek-ai/dsh-client-connection'
import type { Call } from '../../channel.ts'
import type { Port } from '../../host/port.ts'
import { type Adapter, pickAdapter } from '../../line.ts'
import ownChannel from './own-channel.ts'
import route from './route.ts'

export type Answer = (call: Call, signal: AbortSignal) => ReturnType<ConnectionRpcHandler>

export interface CallReceiver extends Adapter<Context> {
  receive(ctx: Context, receiver: string, answer: Answer): void
}

/** Hands the client half's calls of one receiver to `answer`. Needs `connection`. */
export function receiveCalls(port: Port, receiver: string, answer: Answer): void {
  pickAdapter(port, 'its connection service', port.ctx, [route, ownChannel]).receive(port.ctx, receiver, answer)
}
