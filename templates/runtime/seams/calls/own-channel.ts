// @releases <0.1.2-rc.1
import { type Call, ownAddress } from '../../channel.ts'
import type { CallReceiver } from './host.ts'

/** These releases have no login, so only a page on DSH's own machine is answered. */
export default {
  fits: (ctx) => !('fetch' in ctx.connection),
  receive(ctx, receiver, answer) {
    ctx.connection.rpc.handle(ownAddress(receiver).channel, (_, call, signal) => answer(call as Call, signal), {
      authority: 'loopback',
    })
  },
} satisfies CallReceiver
