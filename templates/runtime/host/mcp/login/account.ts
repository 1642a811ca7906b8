import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { extractWWWAuthenticateParams } from '@modelcontextprotocol/sdk/client/auth.js'
import { reasonOf } from '../../ledger.ts'
import { acquireLock } from '../../lock.ts'
import type { Port } from '../../port.ts'
import { report } from '../../report.ts'
import { Unreachable } from '../faults.ts'
import type { Launch, Server } from '../server.ts'
import { renew } from './issuer.ts'
import type { Saved } from './saved.ts'
import { readSaved, secretNameOf, writeSaved } from './saved.ts'

/** A token is renewed when this share of its life has passed, so that it does not expire on its way. */
const USABLE_LIFE = 0.9
const LOCK_WAIT_MS = 40_000

export class LoginNeeded extends Error {
  /** False if only one call needs it, and the server's other tools still work. */
  readonly endsConnection: boolean

  constructor(message: string, endsConnection = true) {
    super(message)
    this.endsConnection = endsConnection
  }
}

export function commandNameOf(port: Port): string {
  return `${port.name}-mcp`
}

/** The user's login to one server. It never starts a login itself: only the user does. */
export class Account {
  /** What the user types to log in. */
  readonly command: string
  /** The scopes that the server last said a call lacked, which the next login asks for. */
  lackedScope: string | undefined
  private readonly port: Port
  private readonly server: Server
  private saved: Saved | undefined
  private changing: Promise<unknown> = Promise.resolve()

  constructor(port: Port, server: Server) {
    this.port = port
    this.server = server
    this.command = `/${commandNameOf(port)} login ${server.name}`
  }

  get loggedIn(): boolean {
    return this.saved !== undefined
  }

  needed(why = 'it needs a login'): LoginNeeded {
    return new LoginNeeded(`${why}; run ${this.command}`)
  }

  /** Reads the store, and tells whether that has logged the user in or out. */
  load(launch: Launch): Promise<boolean> {
    return this.inTurn(async () => {
      const before = this.loggedIn
      await this.read(launch)
      return this.loggedIn !== before
    })
  }

  /** Saves a new login, or with undefined forgets the old one, which it returns. */
  replace(next: Saved | undefined): Promise<Saved | undefined> {
    return this.locked(async () => {
      const old = await readSaved(this.port, this.server)
      await writeSaved(this.port, this.server, next)
      this.saved = next
      return old
    })
  }

  /** Sends a request with the access token. One that has expired is renewed, and the request is sent again. */
  async authorize(
    launch: Launch,
    send: (init: RequestInit) => Promise<Response>,
    init: RequestInit = {},
  ): Promise<Response> {
    const sendWith = (saved: Saved | undefined): Promise<Response> => {
      const headers = new Headers(init.headers)
      if (saved) headers.set('Authorization', `Bearer ${saved.tokens.access_token}`)
      return send({ ...init, headers })
    }
    const first = this.saved && isDue(this.saved) ? await this.renewed(launch, this.saved) : this.saved
    let response = await sendWith(first)
    if (response.status === 401 && first) {
      await response.body?.cancel()
      response = await sendWith(await this.renewed(launch, first))
    }
    const { error, scope } = extractWWWAuthenticateParams(response)
    if (response.status !== 401 && error !== 'insufficient_scope') return response
    await response.body?.cancel()
    if (response.status === 401) throw this.needed(first && 'it refuses the login')
    this.lackedScope = [first?.tokens.scope, scope].filter(Boolean).join(' ')
    throw new LoginNeeded(`the login does not allow this; to grant more, run ${this.command}`, false)
  }

  /** Takes the tokens out of a message. Some servers repeat a request's headers in their errors. */
  redact(text: string): string {
    const { access_token, refresh_token } = this.saved?.tokens ?? {}
    return [access_token, refresh_token].reduce<string>(
      (rest, token) => (token ? rest.replaceAll(token, '[token]') : rest),
      text,
    )
  }

  private async read({ url }: Launch): Promise<void> {
    const stored = await readSaved(this.port, this.server)
    // What is in memory is newer if the store could not be written, or has yet to notice its own file.
    const newest = stored && this.saved && this.saved.receivedAt > stored.receivedAt ? this.saved : stored
    this.saved = newest?.url === url ? newest : undefined
  }

  /** A refresh token may work only once, so all who hold the same stale token share one renewal, across processes too. */
  private renewed(launch: Launch, stale: Saved): Promise<Saved> {
    return this.locked(async () => {
      await this.read(launch)
      if (!this.saved) throw this.needed()
      if (this.saved.receivedAt !== stale.receivedAt) return this.saved
      const next = await renew(this.saved).catch((error: unknown) => {
        const cause = error instanceof Error && error.cause !== undefined ? error.cause : error
        throw new Unreachable(
          `its login was not renewed: ${this.redact(reasonOf(cause)).slice(0, 300)}; if that lasts, run ${this.command}`,
        )
      })
      this.saved = next
      await writeSaved(this.port, this.server, next).catch((error: unknown) =>
        report(this.port, `the login to MCP server ${this.server.name} was not saved`, error),
      )
      if (!next) throw this.needed('its login has expired')
      return next
    })
  }

  private locked<Result>(change: () => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      const { data } = this.port.paths
      await mkdir(data, { recursive: true, mode: 0o700 })
      const release = await acquireLock(join(data, `${secretNameOf(this.server)}.lock`), { waitMs: LOCK_WAIT_MS })
      return change().finally(release)
    })
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.changing.then(work)
    this.changing = result.catch(() => {})
    return result
  }
}

function isDue({ tokens, receivedAt }: Saved): boolean {
  const { refresh_token, expires_in } = tokens
  return Boolean(refresh_token && expires_in) && Date.now() > receivedAt + Number(expires_in) * 1000 * USABLE_LIFE
}
