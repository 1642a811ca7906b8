// The index that the host half writes and the panel reads.

export const VERIFIERS = [
  'verifier_format_references',
  'verifier_citation',
  'verifier_failure_modes',
  'verifier_stepwise',
  'verifier_premise_chain',
] as const

export type Helper = 'compute' | 'numerical_experiment' | 'reasoning' | 'research_reviewer'

export type RoleName =
  (typeof VERIFIERS)[number] | Helper | 'generator' | 'judge' | 'reviser' | 'namer' | 'theorem_checker' | 'curator'

/**
 * How a worker ended. `rejected` means that its proof did not pass, and `failed` that a model or the plugin had an
 * error.
 */
export type Outcome =
  | 'verified'
  | 'solved'
  | 'rejected'
  | 'failed'
  | 'cancelled'
  | 'interrupted'
  | 'stale_problem'
  | 'write_conflict'
  | 'discarded_after_solution'

export interface WorkerEntry {
  id: string
  instruction: string
  status: Outcome | 'running'
  statement?: string | undefined
  /** The published proposition. */
  path?: string | undefined
  reason?: string | undefined
}

/** Where a role ran. The curator and the orchestrator's reviewer belong to no worker. */
export interface Place {
  workerId?: string
  /** From 1. Promotion follows the last round and has none. */
  round?: number
  /** For a helper: the run that called it. */
  callerId?: number
}

export interface RunEntry extends Place {
  id: number
  role: RoleName
  /** A run that gives a verdict ends as `pass` or `fail`, or as `yes` or `no`. */
  status: 'running' | 'done' | 'pass' | 'fail' | 'yes' | 'no' | 'failed' | 'interrupted'
  steps: number
  /** The role's own session, which holds its transcript. */
  sessionId?: string
}

export interface Workflow {
  sessionId: string
  status: 'active' | 'solved' | 'stopped' | 'interrupted'
  capacity: number
  workers: WorkerEntry[]
  runs: RunEntry[]
}

/** The host half's answer to the panel. It leaves `workflow` out if there is none, or if the panel has this stamp. */
export interface Snapshot {
  stamp: string
  workflow?: Workflow | undefined
}

export interface PanelCalls {
  workflow(request: { sessionId: string; stamp: string }): Snapshot
}
