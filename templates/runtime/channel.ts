// What both halves know of calls from client to host.

/** An interface of methods that each take at most one argument. Arguments and results travel as JSON. */
export type Calls<Api> = { [Name in keyof Api]: (request: never) => unknown }

/** A channel's name cannot hold the signs of an npm scope. */
export function channelOf(packageName: string): string {
  return `/plugin.${packageName.replace('@', '').replace('/', '~')}`
}
