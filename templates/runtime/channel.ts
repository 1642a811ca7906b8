// The format of calls from the client half to the host half.

import type { Localized } from './field.ts'

/** An interface of methods that each take at most one argument. Arguments and results travel as JSON. */
export type Calls<Api> = { [Name in keyof Api]: (request: never) => unknown }

/** One call, as it travels. */
export interface Call {
  name: string
  request: unknown
}

/** What a row of the card with buttons shows now. */
export interface ActionRowState {
  text: Localized
  /** The text says that something is wrong. */
  problem?: boolean
  buttons: { name: string; label: Localized }[]
}

/**
 * The calls of the settings card. They go to a receiver of their own, as the package's name is reserved for the port's
 * code.
 */
export interface CardCalls {
  /** DSH does not tell a command the language of the page that ran it. */
  useLanguage(language: string): void
}

export function cardReceiver(packageName: string): string {
  return `${packageName}~~card`
}

/** Where a setting's value comes from. `$NAME` is a variable of DSH's environment. */
export type Source = 'user' | `$${string}` | 'default' | 'nowhere'

/** What the card shows beyond DSH's settings. It holds no secret. */
export interface HostState {
  /** By the name of each setting that is a secret or has a variable. */
  sources: Record<string, Source>
  /** Why no secret can be saved. */
  noStore?: string
  rows: (ActionRowState & { id: string; label: Localized })[]
}

/** The calls by which the card learns and changes that state. */
export interface StateCalls {
  state(): HostState
  /** May give a URL to open. */
  press(request: { row: string; button: string }): string | undefined
  /** An empty value removes the secret. */
  saveSecret(request: { name: string; value: string }): void
}

export function stateReceiver(packageName: string): string {
  return `${packageName}~~state`
}

/** Where the browser posts the calls of one receiver. */
export interface Address {
  channel: string
  endpoint: string
}

/** DSH 0.1.0 gives a plugin a channel of its own. A channel's name cannot hold the `@` and `/` of an npm scope. */
export function ownAddress(receiver: string): Address {
  return { channel: `/plugin.${receiver.replace('@', '').replace('/', '~')}`, endpoint: 'call' }
}

/** Later releases give it a route on DSH's own channel, where `~` is not allowed. */
export function sharedAddress(receiver: string): Address {
  return { channel: '/api', endpoint: `plugin.${receiver.replace('@', '').replaceAll(/[/~]/g, '$$')}/call` }
}
