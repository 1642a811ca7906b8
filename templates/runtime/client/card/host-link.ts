import { useEffect, useSyncExternalStore } from 'react'
import type { HostState, StateCalls } from '../../channel.ts'
import { sameValue } from '../../field.ts'
import type { CallHost } from '../calls.ts'

const POLL_MS = 2000

/** What the host half says of the things that DSH's settings do not hold: secrets, variables and rows with buttons. */
export class HostLink {
  readonly call: CallHost<StateCalls>
  private readonly listeners = new Set<() => void>()
  private state: HostState | undefined
  private asked = 0
  private answered = 0

  constructor(call: CallHost<StateCalls>) {
    this.call = call
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  readonly getState = (): HostState | undefined => this.state

  /** A call fails while DSH is disconnected. The card then keeps what it shows. */
  async refresh(): Promise<void> {
    const turn = ++this.asked
    const state = await this.call('state').catch(() => undefined)
    if (state === undefined || turn < this.answered) return
    this.answered = turn
    if (sameValue(state, this.state)) return
    this.state = state
    for (const listener of [...this.listeners]) listener()
  }

  /** An empty value removes the secret. */
  async saveSecret(name: string, value: string): Promise<void> {
    await this.call('saveSecret', { name, value })
    await this.refresh()
  }
}

const never = () => () => {}

/** Follows the host's state for as long as the component is shown. */
export function useHostState(link: HostLink | undefined): HostState | undefined {
  useEffect(() => {
    if (link === undefined) return
    void link.refresh()
    const timer = window.setInterval(() => document.hidden || void link.refresh(), POLL_MS)
    return () => window.clearInterval(timer)
  }, [link])
  return useSyncExternalStore(link?.subscribe ?? never, () => link?.getState())
}
