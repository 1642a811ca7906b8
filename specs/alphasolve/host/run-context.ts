import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Port } from 'dshgen/host'
import type { Library } from './library/library.ts'
import type { Journal } from './panel/journal.ts'
import type { CallerLimit } from './roles/caller-limit.ts'
import type { Completions } from './store/completions.ts'
import type { Problem } from './store/problem.ts'
import type { Settings } from './store/settings.ts'
import type { State } from './store/state.ts'
import type { Workspace } from './store/workspace.ts'

/** What the roles, the workers and the curator of one run share. They depend on this, and `Run` depends on them. */
export interface RunContext {
  readonly port: Port
  /** The orchestrator. */
  readonly agent: Agent
  readonly workspace: Workspace
  readonly problem: Problem
  readonly settings: Settings
  readonly state: State
  readonly library: Library
  readonly completions: Completions
  readonly journal: Journal
  readonly callers: CallerLimit
  /** Makes an error handler that reports a fault, for faults that do not end the run. */
  reporter(what: string): (error: unknown) => void
}
