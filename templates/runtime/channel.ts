// What both halves know of calls from client to host.

/** An interface of methods that each take at most one argument. Arguments and results travel as JSON. */
export type Calls<Api> = { [Name in keyof Api]: (request: never) => unknown }

/** One call, as it travels. */
export interface Call {
  name: string
  request: unknown
}

/** Where the browser posts a package's calls. */
export interface Address {
  channel: string
  endpoint: string
}

/** DSH 0.1.0 gives a plugin a channel of its own. A channel's name cannot hold the signs of an npm scope. */
export function ownAddress(packageName: string): Address {
  return { channel: `/plugin.${packageName.replace('@', '').replace('/', '~')}`, endpoint: 'call' }
}

/** Later releases give it a route on DSH's own channel, where `~` is not allowed. */
export function sharedAddress(packageName: string): Address {
  return { channel: '/api', endpoint: `plugin.${packageName.replace('@', '').replaceAll(/[/~]/g, '$$')}/call` }
}
