import type { Context } from '@deepseek-ai/cordis'
import type { ConnectionHandle } from '@deepseek-ai/dsh-client-connection/client'
import type { Call, Calls } from '../channel.ts'
import { addressOf } from '../seams/calls/client.ts'
import type { ClientPort } from './port.ts'

export type CallHost<Api extends Calls<Api>> = <Name extends keyof Api & string>(
  name: Name,
  ...args: [...request: Parameters<Api[Name]>, signal?: AbortSignal]
) => Promise<Awaited<ReturnType<Api[Name]>>>

/** Gives the function that calls what the host half passed to `serve`. It rejects with the host's message. */
export function hostCalls<Api extends Calls<Api>>(ctx: Context, port: ClientPort): CallHost<Api> {
  return callsTo(ctx, port.package)
}

export function callsTo<Api extends Calls<Api>>(ctx: Context, receiver: string): CallHost<Api> {
  return async (name, ...args) => {
    const connection = ctx.get('connection') as ConnectionHandle | undefined
    if (connection === undefined) throw new Error('the page is not connected to DSH yet')
    const given: unknown[] = args
    const signal = given.find((argument) => argument instanceof AbortSignal)
    const request = given[0] === signal ? undefined : given[0]
    const { channel, endpoint } = addressOf(connection, receiver)
    const answer = await connection.rpc.call(channel, endpoint, { name, request } satisfies Call, signal)
    if (!answer.ok) throw new Error(answer.error.message)
    return (answer.value as { result: never }).result
  }
}
