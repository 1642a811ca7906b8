import type { Context } from '@deepseek-ai/cordis'
import type { Config, Settings } from './config/settings.ts'
import type { Ledger } from './ledger.ts'

/** Absolute folders of the installed plugin. */
export interface Paths {
  /** The package. Its files are shared with pnpm's store: never write here. */
  readonly root: string
  /** @internal Where DSH installed the package, if `root` is a working copy of it. */
  readonly installed?: string
  /** Upstream's files. */
  readonly payload: string
  /** DSH's home. */
  readonly home: string
  /** Where the plugin keeps its data. It outlives the package, and may not exist yet. */
  readonly data: string
}

/** What one part of a plugin works with. All that it registers on `ctx` ends with the part. */
export interface Port {
  readonly ctx: Context
  /** The port's short name. */
  readonly name: string
  readonly package: string
  readonly version: string
  /** The DSH release that the package was built for. */
  readonly dsh: string
  readonly paths: Paths
  /** The variable that holds the payload's folder in every shell call. */
  readonly rootVariable: string
  /** The settings. A live field is current at each read. */
  readonly config: Readonly<Config>
  /** @internal */
  readonly settings: Settings
  /** @internal */
  readonly ledger: Ledger
}

/** The same port, registering on another context, such as an agent's own. */
export function within(port: Port, ctx: Context): Port {
  return { ...port, ctx }
}
