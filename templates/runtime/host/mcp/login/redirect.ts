import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { codeOf } from '../../paths.ts'
import { isLoopback } from './issuer.ts'

/** The loopback address to which the authorization server sends the browser back. */
export interface Redirect {
  url: string
  /** Ties the browser's return to this login. Any other request is turned away. */
  state: string
  /** The query that the browser comes back with. Rejects if the signal aborts first. */
  arrival: Promise<URLSearchParams>
  /** Shows the outcome in the browser, if it has come, and stops listening. */
  close(outcome: string): void
}

/** Listens at `fixed`, which a client that was registered beforehand needs, or else on a free port. */
export async function listenForRedirect(fixed: string | undefined, signal: AbortSignal): Promise<Redirect> {
  const url = new URL(fixed || 'http://127.0.0.1:0/callback')
  if (url.protocol !== 'http:' || !isLoopback(url))
    throw new Error(`its redirect, ${url}, is not an http address of this machine`)
  const state = randomUUID()
  const arrival = Promise.withResolvers<URLSearchParams>()
  let page: ServerResponse | undefined
  const listener = createServer((request, response) => {
    const asked = URL.parse(request.url ?? '', url.href)
    if (page || asked?.pathname !== url.pathname || asked.searchParams.get('state') !== state) {
      show(response, 400, 'This is not the login that DSH is waiting for.')
      return
    }
    page = response
    arrival.resolve(asked.searchParams)
  })
  listener.listen(Number(url.port || 80), url.hostname === '[::1]' ? '::1' : '127.0.0.1').unref()
  await once(listener, 'listening').catch((error: unknown) => {
    throw codeOf(error) === 'EADDRINUSE'
      ? new Error(
          `it needs port ${url.port}; finish any other login that is waiting, or end the program that has the port`,
        )
      : error
  })
  url.port = String((listener.address() as AddressInfo).port)
  const abandon = (): void => {
    // The next login may need the same port at once.
    listener.close()
    arrival.reject(signal.reason)
  }
  if (signal.aborted) abandon()
  signal.addEventListener('abort', abandon)
  arrival.promise.catch(() => {})
  return {
    url: fixed || url.href,
    state,
    arrival: arrival.promise,
    close(outcome) {
      if (page) show(page, 200, outcome)
      listener.close()
    },
  }
}

/** The page is plain text, as it may quote the authorization server. */
function show(response: ServerResponse, status: number, text: string): void {
  const headers = {
    'Content-Type': 'text/plain; charset=utf-8',
    'X-Content-Type-Options': 'nosniff',
    'Cache-Control': 'no-store',
    Connection: 'close',
  }
  response.writeHead(status, headers).end(text)
}
