import type { Outcome } from '../../workflow.ts'
import type { Curator } from '../curator/curator.ts'
import { section } from '../library/proposition.ts'
import { type Assignment, perform } from '../roles/perform.ts'
import type { RunContext } from '../run-context.ts'
import type { Completion } from '../store/completions.ts'
import { candidateFile, SOLUTION, WORKERS, workerFolder } from '../store/layout.ts'
import { isCurrent } from '../store/problem.ts'
import { clip } from '../text.ts'

const MAX_DETAIL_CHARS = 2000

const SUMMARIES: Record<Outcome, string> = {
  verified: 'The proposition is verified and kept. It does not solve the problem.',
  solved: `The problem is solved, and ${SOLUTION} is written.`,
  rejected: 'The worker found no proposition that passes verification.',
  failed: 'The worker broke down. This says nothing about the mathematics.',
  cancelled: 'The run was stopped.',
  interrupted: 'The session ended while the worker ran. Start another if the work is still needed.',
  stale_problem: 'The problem changed while the worker ran.',
  write_conflict: 'Something else wrote to a file that the worker needed.',
  discarded_after_solution: 'Another worker solved the problem first.',
}

/** Ends a worker early with this status. It is thrown, or given as the reason of an abort. */
export class Halt extends Error {
  readonly status: Outcome

  constructor(status: Outcome, reason = '') {
    super(reason)
    this.status = status
  }
}

export interface WorkerContext extends RunContext {
  readonly curator: Curator
  /** Ends every other worker and admits no more, because this one has solved the problem. */
  haltAllBut(winner: Worker): void
}

export interface WorkerRecord {
  id: string
  instruction: string
  /** Saved before the proposition is published, so that a restart can find it and finish the promotion. */
  promotion?: Promotion
}

export interface Promotion {
  key: string
  digest: string
  solves: boolean
}

/** One attempt at one proposition. */
export class Worker {
  readonly run: WorkerContext
  readonly id: string
  readonly instruction: string
  readonly candidatePath: string
  /** The role at work, or `promotion`. */
  stage = 'generator'
  /** The candidate as its last author left it. */
  candidate: string | undefined
  readonly #abort = new AbortController()

  constructor(run: WorkerContext, { id, instruction }: WorkerRecord) {
    this.run = run
    this.id = id
    this.instruction = instruction
    this.candidatePath = candidateFile(id)
  }

  get signal(): AbortSignal {
    return this.#abort.signal
  }

  halt(status: Outcome): void {
    this.#abort.abort(new Halt(status))
  }

  /** Throws unless the work is still wanted, and still about the same problem and candidate. */
  check(): void {
    const { workspace, problem } = this.run
    this.signal.throwIfAborted()
    if (!isCurrent(workspace, problem)) throw new Halt('stale_problem')
    if (workspace.read(this.candidatePath) !== this.candidate) {
      throw new Halt('write_conflict', `${this.candidatePath} changed while it was being checked.`)
    }
  }

  /** Runs a role, with a `check` before and after. */
  async ask({ round, ...assignment }: Omit<Assignment, 'signal' | 'place'> & { round?: number }): Promise<string> {
    this.check()
    this.stage = assignment.role
    const place = { workerId: this.id, ...(round && { round }) }
    const keepTrace = (role: string, trace: string) => this.run.curator.submit('digest', role, trace)
    const answer = await perform(this.run, { ...assignment, signal: this.signal, place, keepTrace })
    if (assignment.access.writes) this.candidate = this.run.workspace.read(this.candidatePath)
    this.check()
    return answer
  }

  /** Rewrites the candidate's citations of propositions that have moved, which a verifier would take for missing. */
  async followMoves(): Promise<void> {
    this.check()
    const text = this.run.library.updated(this.candidate ?? '')
    if (text === (this.candidate ?? '')) return
    await this.run.workspace.write(this.candidatePath, text)
    this.candidate = text
  }

  /** Keeps a note beside the candidate. */
  note(name: string, text: string): Promise<void> {
    return this.run.workspace.write(`${workerFolder(this.id)}/${name}`, `${text}\n`)
  }

  save(promotion?: Promotion): Promise<void> {
    const record = { id: this.id, instruction: this.instruction, promotion }
    return this.run.workspace.writeRecord(`${WORKERS}/${this.id}.json`, record)
  }

  completion(status: Outcome, details: Partial<Completion> = {}): Completion {
    return {
      workerId: this.id,
      status,
      summary: SUMMARIES[status],
      statement: clip(section(this.candidate ?? '', 'Statement'), MAX_DETAIL_CHARS) || undefined,
      candidatePath: this.candidate === undefined ? undefined : this.candidatePath,
      ...details,
      reason: clip(details.reason ?? '', MAX_DETAIL_CHARS) || undefined,
    }
  }
}
