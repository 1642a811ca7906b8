import { once, setMaxListeners } from 'node:events'

/**
 * Limits how many roles that can call helpers run at once. DSH limits a session's subagents, and a role keeps its
 * place while it waits for a helper. If such roles took every place, no helper could start and none would finish.
 */
export class CallerLimit {
  readonly #subagentLimit: () => number
  readonly #events = new EventTarget()
  #running = 0

  constructor(subagentLimit: () => number) {
    this.#subagentLimit = subagentLimit
    setMaxListeners(0, this.#events)
  }

  /** False if DSH allows only one subagent, which is then the caller itself. */
  get leavesRoom(): boolean {
    return this.#subagentLimit() > 1
  }

  /** Runs the job as soon as that leaves one place free for helpers. Jobs start in the order given. */
  async run<T>(signal: AbortSignal, job: () => Promise<T>): Promise<T> {
    while (this.#running >= Math.max(1, this.#subagentLimit() - 1)) await once(this.#events, 'end', { signal })
    this.#running++
    try {
      return await job()
    } finally {
      this.#running--
      this.#events.dispatchEvent(new Event('end'))
    }
  }
}
