// @releases >=0.1.2-alpha.1
import { type Call, sharedAddress } from '../../channel.ts'
import type { CallReceiver } from './host.ts'

// The declarations that we check against predate routes.
interface Routes {
  register(route: {
    path: string
    methods: string[]
    requestBody: 'buffered'
    fetch(request: Request): Promise<Response>
  }): void
}

/** DSH checks the page's login before it hands a request to a route, which must answer in DSH's own envelope. */
export default {
  fits: (ctx) => 'fetch' in ctx.connection,
  receive(ctx, receiver, answer) {
    const { channel, endpoint } = sharedAddress(receiver)
    const routes = (ctx.connection as unknown as { fetch: Routes }).fetch
    routes.register({
      path: `${channel}/${endpoint}`,
      methods: ['POST'],
      requestBody: 'buffered',
      async fetch(request) {
        const { rpcId, payload } = (await request.json()) as { rpcId: string; payload: Call }
        return Response.json({ type: 'server-response', rpcId, result: await answer(payload, request.signal) })
      },
    })
  },
} satisfies CallReceiver
