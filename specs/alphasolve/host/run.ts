import type { Agent } from '@deepseek-ai/dsh-agent'
import { eventsOf, type Port, report, subagentLimit, toolResultOf } from 'dshgen/host'
import { Curator } from './curator/curator.ts'
import { Library } from './library/library.ts'
import { Journal } from './panel/journal.ts'
import { CallerLimit } from './roles/caller-limit.ts'
import type { RunContext } from './run-context.ts'
import { Completions, type Log } from './store/completions.ts'
import { STATE } from './store/layout.ts'
import type { Problem } from './store/problem.ts'
import type { Settings } from './store/settings.ts'
import type { State } from './store/state.ts'
import type { Workspace } from './store/workspace.ts'
import { Pool } from './worker/pool.ts'
import type { Worker, WorkerContext } from './worker/worker.ts'

export type Ending = 'solved' | 'stopped' | 'interrupted'

interface Opening extends Pick<RunContext, 'port' | 'agent' | 'workspace' | 'problem' | 'settings' | 'state'> {
  /** Gives up the workspace's lock. */
  release(): Promise<void>
}

/** One session's work on one problem, for as long as it holds the workspace. */
export class Run implements WorkerContext {
  readonly port: Port
  readonly agent: Agent
  readonly workspace: Workspace
  readonly problem: Problem
  readonly settings: Settings
  readonly state: State
  readonly library: Library
  readonly completions: Completions
  readonly journal: Journal
  readonly curator: Curator
  readonly callers = new CallerLimit(() => subagentLimit(this.port))
  readonly pool: Pool = new Pool(this)
  readonly #release: () => Promise<void>

  constructor({ port, agent, workspace, problem, settings, state, release }: Opening) {
    this.port = port
    this.agent = agent
    this.workspace = workspace
    this.problem = problem
    this.settings = settings
    this.state = state
    this.library = new Library(workspace)
    this.completions = new Completions(workspace, logOf(port, agent))
    this.journal = new Journal(workspace, agent.id, this.reporter("the panel's index was not saved"))
    this.curator = new Curator(this)
    this.#release = release
  }

  haltAllBut(winner: Worker): void {
    this.pool.close('discarded_after_solution', winner)
  }

  reporter(what: string): (error: unknown) => void {
    return (error) => report(this.port, what, error)
  }

  async update(change: Partial<State>): Promise<void> {
    Object.assign(this.state, change)
    this.journal.update({ status: this.state.status, capacity: this.state.capacity })
    await this.workspace.writeRecord(STATE, this.state)
  }

  /** Ends all work and gives up the workspace. Only an interrupted run is restored when its session is resumed. */
  async end(ending: Ending): Promise<void> {
    const interrupted = ending === 'interrupted'
    try {
      this.pool.close(interrupted ? 'interrupted' : 'cancelled')
      if (interrupted) this.curator.halt()
      await this.pool.drained()
      await this.curator.drain()
      if (interrupted) this.journal.update({ status: ending })
      else await this.update({ status: this.completions.solved ? 'solved' : ending })
      await this.journal.flush()
    } finally {
      await this.#release()
    }
  }
}

function logOf(port: Port, { session }: Agent): Log {
  return {
    sessionId: session.id,
    position: () => eventsOf(session).length,
    async confirms(callId, position) {
      for (const event of eventsOf(session).slice(position)) {
        const result = event.type === 'tool/result' ? toolResultOf(event.data.message) : undefined
        if (result?.callId !== callId) continue
        await port.ctx.sessions.flush(session)
        return !result.isError
      }
      return false
    },
  }
}
