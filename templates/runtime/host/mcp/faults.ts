import { reasonOf } from '../ledger.ts'
import { codeOf } from '../paths.ts'

/** The server did not answer at all. That may pass, so it is tried again later. */
export class Unreachable extends Error {
  constructor(error: unknown) {
    // All that fetch itself says is "fetch failed".
    const cause = error instanceof Error && error.cause !== undefined ? error.cause : error
    super(
      `it cannot be reached (${codeOf(cause) ?? reasonOf(cause)}); check the server and the network, and it will reconnect`,
    )
  }
}

/** The server answered with an HTTP error. */
export class Refused extends Error {
  readonly status: number

  constructor(status: number, reason: string) {
    const wantsToken = status === 401 || status === 403
    super(wantsToken ? `it wants a valid token (HTTP ${status}); the plugin's README names the variable` : reason)
    this.status = status
  }
}

/** Whether a later try could work with nothing changed on this side. */
export function mayPass(error: unknown): boolean {
  return error instanceof Unreachable || (error instanceof Refused && (error.status === 429 || error.status >= 500))
}
