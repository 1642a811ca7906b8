import type { Outcome } from '../../workflow.ts'
import { COMPLETIONS } from './layout.ts'
import type { Workspace } from './workspace.ts'

/** What the orchestrator learns of a worker that has ended. */
export interface Completion {
  workerId: string
  status: Outcome
  summary: string
  statement?: string | undefined
  candidatePath?: string | undefined
  verifiedPath?: string | undefined
  solutionPath?: string | undefined
  failureStage?: string | undefined
  reason?: string | undefined
}

/** The orchestrator's session log, which alone knows whether a tool result reached the model. */
export interface Log {
  readonly sessionId: string
  /** The index of the next event. Providers reuse call ids, so an id alone does not identify a call. */
  position(): number
  /** Whether the first result of this call from that position on is a success, and is on disk. */
  confirms(callId: string, position: number): Promise<boolean>
}

interface Entry {
  order: number
  completion: Completion
  delivery: 'pending' | 'delivered' | { sessionId: string; callId: string; position: number }
}

/**
 * Delivers each completion once. A wait reserves completions on disk before it answers, and they count as
 * delivered only when the log holds that answer, so a crash on either side neither loses nor repeats one.
 */
export class Completions {
  readonly #workspace: Workspace
  readonly #log: Log
  readonly #entries: Entry[]

  constructor(workspace: Workspace, log: Log) {
    this.#workspace = workspace
    this.#log = log
    this.#entries = workspace.readRecords<Entry>(COMPLETIONS).sort((a, b) => a.order - b.order)
  }

  get all(): Completion[] {
    return this.#entries.map((entry) => entry.completion)
  }

  get pending(): number {
    return this.#entries.filter((entry) => entry.delivery === 'pending').length
  }

  get solved(): boolean {
    return this.#entries.some((entry) => entry.completion.status === 'solved')
  }

  get solutionDelivered(): boolean {
    return this.#entries.some((entry) => entry.completion.status === 'solved' && entry.delivery === 'delivered')
  }

  async add(completion: Completion): Promise<void> {
    const entry: Entry = { order: Date.now(), completion, delivery: 'pending' }
    try {
      await this.#save(entry)
    } finally {
      // The orchestrator hears of it even if the disk is full.
      this.#entries.push(entry)
    }
  }

  /** Reserves every pending completion for one call of the wait tool, and returns them. */
  async reserve(callId: string): Promise<Completion[]> {
    const entries = this.#entries.filter((entry) => entry.delivery === 'pending')
    for (const entry of entries) {
      entry.delivery = { sessionId: this.#log.sessionId, callId, position: this.#log.position() }
      await this.#save(entry)
    }
    return entries.map((entry) => entry.completion)
  }

  /** Marks each reserved completion as delivered, or as pending again. Do not call it while a wait is answering. */
  async settle(): Promise<void> {
    for (const entry of this.#entries) {
      if (typeof entry.delivery === 'string') continue
      const { sessionId, callId, position } = entry.delivery
      const arrived = sessionId === this.#log.sessionId && (await this.#log.confirms(callId, position))
      entry.delivery = arrived ? 'delivered' : 'pending'
      await this.#save(entry)
    }
  }

  #save(entry: Entry): Promise<void> {
    return this.#workspace.writeRecord(`${COMPLETIONS}/${encodeURIComponent(entry.completion.workerId)}.json`, entry)
  }
}
