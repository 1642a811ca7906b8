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
