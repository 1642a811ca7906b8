import { RoleError } from 'dshgen/host'
import { perform } from '../roles/perform.ts'
import type { RunContext } from '../run-context.ts'
import { COMMON_ERRORS, KNOWLEDGE } from '../store/layout.ts'
import { brief, clip } from '../text.ts'
import { type Kind, Queue, type Task } from './queue.ts'
import { addCuratorTools } from './tools.ts'
import { Wiki } from './wiki.ts'

const DRAIN_MS = 60_000
const MAX_TRACE_CHARS = 40_000

const TASKS: Record<Kind, string> = {
  digest: `Keep what is reusable from this trace in ${KNOWLEDGE}/.`,
  verifier_final: `This is a verifier's final review of a failed proof. Add any reusable mistake to ${COMMON_ERRORS}.`,
  health_check: `Do a health check of ${KNOWLEDGE}/.`,
}

/** Works through the queue in the background, one task at a time, in one session. */
export class Curator {
  readonly #run: RunContext
  readonly #queue: Queue
  readonly #abort = new AbortController()
  #working: Promise<void> | undefined

  constructor(run: RunContext) {
    this.#run = run
    this.#queue = new Queue(run.workspace)
  }

  /** Queues a role's trace. It never throws, because a fault in the wiki must not fail a worker. */
  async submit(kind: Kind, role: string, trace: string): Promise<void> {
    const { settings, problem } = this.#run
    if (!settings.detailedTrace) return
    // Verifiers must not see the problem, and they read the wiki. So it is cut out, also where a tool call has it as JSON.
    const quoted = JSON.stringify(problem.text).slice(1, -1)
    const text = clip(trace.replaceAll(problem.text, '[…]').replaceAll(quoted, '[…]').trim(), MAX_TRACE_CHARS)
    await this.#queue.add(kind, { role, text }).catch(this.#run.reporter('a trace was not saved'))
    this.wake()
  }

  wake(): void {
    if (this.#abort.signal.aborted || this.#queue.next === undefined) return
    this.#working ??= this.#work()
      .catch(this.#run.reporter('the curator paused'))
      .finally(() => {
        this.#working = undefined
      })
  }

  halt(): void {
    this.#abort.abort()
  }

  /** Keeps working for at most a minute, then halts. The remaining tasks stay on disk for the next run. */
  async drain(): Promise<void> {
    const deadline = setTimeout(() => this.halt(), DRAIN_MS)
    this.wake()
    await this.#working
    clearTimeout(deadline)
    this.halt()
  }

  async #work(): Promise<void> {
    for (let task = this.#queue.next; task; task = this.#queue.next) {
      try {
        await this.#attend(task)
      } catch (error) {
        if (this.#abort.signal.aborted || (error instanceof RoleError && error.reason === 'aborted')) return
        // The session could not even be opened, so the next attempt starts another.
        if (!(error instanceof RoleError)) await this.#queue.keepSession(undefined)
        await this.#queue.fail(task)
        throw error
      }
      await this.#queue.finish(task)
    }
  }

  async #attend(task: Task): Promise<void> {
    const { agent: parent, workspace } = this.#run
    const wiki = new Wiki(workspace, { mayAddErrors: task.kind === 'verifier_final' })
    const scan = task.kind === 'health_check' ? wiki.scan() : ''
    await perform(this.#run, {
      role: 'curator',
      task: brief({ Task: TASKS[task.kind], 'Program scan': scan, Trace: this.#queue.traceOf(task)?.text ?? '' }),
      access: { reads: [KNOWLEDGE] },
      signal: this.#abort.signal,
      resume: this.#queue.sessionUnder(parent.id),
      equip: (port, agent) => {
        addCuratorTools(port, wiki)
        // The id is saved no earlier than the first request, because only then is the session on disk to be resumed.
        agent.ctx.on('agent/request', async ({ step }, next) => {
          if (step === 1) await this.#queue.keepSession({ id: agent.id, parent: parent.id })
          return await next()
        })
      },
    })
  }
}
