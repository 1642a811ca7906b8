import { hasStore, NO_STORE, onSecretChange } from '../../../seams/credentials.ts'
import { reasonOf } from '../../ledger.ts'
import type { Port } from '../../port.ts'
import { visible } from '../../visible.ts'
import type { Link } from '../link.ts'
import type { State, States } from '../states.ts'
import type { Account } from './account.ts'
import { beginFlow } from './flow.ts'
import { revoke } from './issuer.ts'
import { listenForRedirect } from './redirect.ts'
import { secretNameOf } from './saved.ts'

const LOGIN_MINUTES = 10

export interface Login {
  /** The page that the user must open. */
  page: string
  /** How it ended, as a sentence, or undefined if another login took its place. It never rejects. */
  outcome: Promise<string | undefined>
}

/** What the user can do with one server, from the command and from the card. */
export class Control {
  readonly link: Link
  /** Undefined for a server that takes no login. */
  readonly account: Account | undefined
  /** Why the last login failed. */
  failure: string | undefined
  private readonly port: Port
  private readonly states: States
  private pending: AbortController | undefined

  constructor(port: Port, link: Link, states: States, account?: Account) {
    this.port = port
    this.link = link
    this.states = states
    this.account = account
    port.ctx.effect(() => () => this.cancelLogin())
    if (account) onSecretChange(port, secretNameOf(link.server), () => void this.followStore(account).catch(() => {}))
  }

  get state(): State {
    return this.states.of(this.link.server)
  }

  get isLoggingIn(): boolean {
    return this.pending !== undefined
  }

  get waitsForLogin(): boolean {
    const { state, account } = this
    return state.state === 'off' && account !== undefined && state.reason.endsWith(account.command)
  }

  /** Starts a login in place of any that is waiting. Throws if there is no page to open. */
  async logIn(): Promise<Login> {
    const { port, link } = this
    const { server } = link
    const account = this.requireAccount()
    if (!(await hasStore(port))) throw new Error(NO_STORE)
    const launch = link.launch()
    const explain = (error: unknown): string => visible(launch.redact(reasonOf(error))).slice(0, 600)
    this.cancelLogin()
    const mine = new AbortController()
    this.pending = mine
    this.failure = undefined
    const timer = setTimeout(
      () => mine.abort(new Error(`it was not finished within ${LOGIN_MINUTES} minutes`)),
      LOGIN_MINUTES * 60_000,
    ).unref()
    /** Tells whether this is still the login that the user waits for. */
    const end = (error?: unknown): boolean => {
      clearTimeout(timer)
      if (this.pending !== mine) return false
      this.pending = undefined
      this.failure = error === undefined ? undefined : explain(error)
      return true
    }
    const giveUp = (error: unknown): never => {
      end(error)
      throw new Error(explain(error))
    }
    const redirect = await listenForRedirect(launch.login.redirect, mine.signal).catch(giveUp)
    const request = {
      server,
      launch,
      redirect,
      clientName: `${port.package} in DeepSeek Harness`,
      lackedScope: account.lackedScope,
    }
    const flow = await beginFlow(request).catch((error: unknown) => {
      redirect.close('')
      return giveUp(error)
    })
    const finish = async (): Promise<string | undefined> => {
      try {
        const saved = await flow.finish(await redirect.arrival)
        mine.signal.throwIfAborted()
        await account.replace(saved)
        await link.start()
        const { state } = this
        const text = `Logged in to MCP server ${server.name}${state.state === 'off' ? `, but it is off: ${state.reason}` : '.'}`
        redirect.close(`${text}\nYou can close this tab.`)
        return end() ? text : undefined
      } catch (error) {
        const text = `The login to MCP server ${server.name} failed: ${explain(error)}. To try again, run ${account.command}`
        redirect.close(text)
        return end(error) ? text : undefined
      }
    }
    return { page: flow.page, outcome: finish() }
  }

  /** Forgets the tokens, and says what became of them. */
  async logOut(): Promise<string> {
    const { name } = this.link.server
    this.cancelLogin()
    this.failure = undefined
    const old = await this.requireAccount().replace(undefined)
    if (!old) return `You were not logged in to MCP server ${name}.`
    const [revoked] = await Promise.all([revoke(old), this.link.start()])
    const rest = revoked ? '' : " The server did not cancel the tokens: withdraw DSH's access in your account there."
    return `Logged out of MCP server ${name}.${rest}`
  }

  cancelLogin(): void {
    this.pending?.abort(new Error('it was cancelled'))
    this.pending = undefined
  }

  /** Follows a login or a logout in another DSH with the same home. */
  private async followStore(account: Account): Promise<void> {
    if (await account.load(this.link.launch())) await this.link.start()
  }

  private requireAccount(): Account {
    if (!this.account) throw new Error('it takes no login')
    return this.account
  }
}
