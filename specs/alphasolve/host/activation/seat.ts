import type { Agent } from '@deepseek-ai/dsh-agent'
import { type Port, pluginMessage, reasonOf } from 'dshgen/host'
import { mountOrchestrator } from '../orchestrator/mount.ts'
import { pythonWarning } from '../python/setup.ts'
import { Refusal } from '../refusal.ts'
import type { Undo } from '../roles/confine.ts'
import type { Ending, Run } from '../run.ts'
import { Serial } from '../store/serial.ts'
import { openRun, type Request, workspaceOf } from './open.ts'
import { mountPreflight } from './preflight.ts'
import { checkPreset, missingTools } from './preset.ts'

/** AlphaSolve's state in one session: absent, offered to the model (the preflight), or running. */
export class Seat {
  readonly #port: Port
  readonly #agent: Agent
  /** Starts and ends are serialised, so that an end cannot overtake a start and leave its run going. */
  readonly #changes = new Serial()
  #run: Run | undefined
  #unmount: Undo | undefined
  #preflightTurns = 0

  constructor(port: Port, agent: Agent) {
    this.#port = port
    this.#agent = agent
  }

  get running(): boolean {
    return this.#run !== undefined
  }

  /** Mounts the preflight when the user names AlphaSolve. It is synchronous, or the turn's first request would miss it. */
  offer(): void {
    if (this.running) return
    this.#preflightTurns = 1
    if (this.#unmount) return
    const missing = missingTools(this.#port, this.#agent)
    this.#unmount = mountPreflight(this.#port, this.#agent, (request, signal) =>
      this.#activate(request, missing, signal),
    )
  }

  turnEnded(): void {
    if (!this.running && --this.#preflightTurns <= 0) this.#clear()
  }

  /** Restores the run of a session that was resumed, or tells its model why not. */
  async restore(): Promise<void> {
    try {
      const missing = missingTools(this.#port, this.#agent)
      await this.#start({ restore: true })
      await checkPreset(this.#agent, missing)
    } catch (error) {
      await this.end('interrupted')
      const text = `AlphaSolve was not restored: ${reasonOf(error)} It starts again when the user asks for it by name.`
      this.#agent.inject(pluginMessage(this.#port, this.#agent, text))
    }
  }

  /** Ends the run, if there is one, and gives the session its usual tools and prompt back. */
  end(ending: Ending): Promise<void> {
    // An earlier call may still be waiting for the curator to drain its queue.
    if (ending === 'interrupted') this.#run?.curator.halt()
    return this.#changes.run(async () => {
      try {
        await this.#run?.end(ending)
      } finally {
        this.#run = undefined
        this.#clear()
      }
    })
  }

  async #activate(request: Request, missing: string[], signal: AbortSignal): Promise<object> {
    const workspace = workspaceOf(this.#agent).root
    try {
      await checkPreset(this.#agent, missing)
      const { run, resumed } = await this.#start(request)
      const warning = await pythonWarning(this.#port, signal)
      return { activated: true, workspace, capacity: run.state.capacity, resumed, warning }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const { reason, message } = error
      // The preflight stays for one more turn, so that the user's answer need not name AlphaSolve again.
      if (reason === 'solution_exists_confirmation_required') this.#preflightTurns = 2
      return { activated: false, workspace, reason, message, ...(missing.length > 0 && { missingTools: missing }) }
    }
  }

  #start(request: Request): ReturnType<typeof openRun> {
    return this.#changes.run(async () => {
      const opened = await openRun(this.#port, this.#agent, request)
      try {
        this.#clear()
        this.#unmount = mountOrchestrator(opened.run, (ending) => this.end(ending))
      } catch (error) {
        await opened.run.end('interrupted')
        throw error
      }
      this.#run = opened.run
      return opened
    })
  }

  #clear(): void {
    this.#unmount?.()
    this.#unmount = undefined
  }
}
