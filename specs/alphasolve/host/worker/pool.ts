import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { reasonOf } from 'dshgen/host'
import type { Outcome } from '../../workflow.ts'
import { isCurrent } from '../store/problem.ts'
import { work } from './pipeline.ts'
import { Worker, type WorkerContext } from './worker.ts'

export const MAX_INSTRUCTION_CHARS = 4000

export type Admission = { accepted: true; workerId: string } | { accepted: false; reason: string; message: string }

/** The running workers. It never queues: the orchestrator chooses each instruction with the latest results. */
export class Pool {
  readonly #run: WorkerContext
  readonly #workers = new Set<Worker>()
  readonly #events = new EventTarget()
  #closed = false

  constructor(run: WorkerContext) {
    this.#run = run
  }

  get workers(): Worker[] {
    return [...this.#workers]
  }

  async start(instruction: string): Promise<Admission> {
    const refusal = this.#refusal(instruction)
    if (refusal) return { accepted: false, reason: refusal[0], message: refusal[1] }
    const worker = new Worker(this.#run, { id: randomBytes(4).toString('hex'), instruction })
    this.#workers.add(worker)
    try {
      await worker.save()
    } catch (error) {
      this.#remove(worker)
      return { accepted: false, reason: 'internal_error', message: reasonOf(error) }
    }
    this.#run.journal.addWorker(worker.id, instruction)
    void this.#runToEnd(worker)
    return { accepted: true, workerId: worker.id }
  }

  /** Admits no more workers, and halts all but the winner. */
  close(status: Outcome, winner?: Worker): void {
    this.#closed = true
    for (const worker of this.#workers) if (worker !== winner) worker.halt(status)
  }

  /** Resolves when a completion is pending, or when none can come. */
  async awaitCompletion(signal: AbortSignal): Promise<void> {
    while (this.#run.completions.pending === 0 && this.#workers.size > 0) await once(this.#events, 'end', { signal })
    // This is the run's last wait, so it also reports the halted workers, which end at once.
    if (this.#closed) await this.drained()
  }

  async drained(): Promise<void> {
    while (this.#workers.size > 0) await once(this.#events, 'end')
  }

  #refusal(instruction: string): [reason: string, message: string] | undefined {
    const { workspace, problem, state, completions } = this.#run
    if (completions.solutionDelivered) return ['runtime_stopping', 'The problem is solved. Tell the user.']
    if (this.#closed || completions.solved) return ['runtime_stopping', 'The run is ending. Call alphasolve_wait.']
    if (instruction.trim() === '' || instruction.length > MAX_INSTRUCTION_CHARS) {
      return ['invalid_instruction', `An instruction has 1 to ${MAX_INSTRUCTION_CHARS} characters.`]
    }
    if (!isCurrent(workspace, problem)) {
      return ['problem_changed', 'Call alphasolve_stop, and tell the user to ask for AlphaSolve again.']
    }
    return this.#workers.size >= state.capacity ? ['capacity_full', 'Call alphasolve_wait first.'] : undefined
  }

  async #runToEnd(worker: Worker): Promise<void> {
    const completion = await work(worker)
    this.#run.journal.endWorker(completion)
    await this.#run.completions
      .add(completion)
      .catch(this.#run.reporter(`the result of worker ${worker.id} was not saved`))
    this.#remove(worker)
  }

  #remove(worker: Worker): void {
    this.#workers.delete(worker)
    this.#events.dispatchEvent(new Event('end'))
  }
}
