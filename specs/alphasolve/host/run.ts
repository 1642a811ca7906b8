import type { Agent } from '@deepseek-ai/dsh-agent'
import { type Port, report } from 'dshgen/host'
import { Curator } from './curator/curator.ts'
import { Library } from './library/library.ts'
import { Journal } from './panel/journal.ts'
import { Completions, type Log } from './store/completions.ts'
import { STATE } from './store/layout.ts'
import type { Problem } from './store/problem.ts'
import type { Settings } from './store/settings.ts'
import type { State } from './store/state.ts'
import type { Workspace } from './store/workspace.ts'
import { Pool } from './worker/pool.ts'

export type Ending = 'solved' | 'stopped' | 'interrupted'

interface Opening {
  port: Port
  /** The orchestrator. */
  agent: Agent
  workspace: Workspace
  problem: Problem
  settings: Settings
  state: State
  /** Gives up the workspace's lock. */
  release(): Promise<void>
}

/** One session's work on one problem, for as long as it holds the workspace. */
export class Run {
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
  readonly pool = new Pool(this)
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

  get solved(): boolean {
    return this.completions.all.some((completion) => completion.status === 'solved')
  }

  /** A handler for a fault that the run survives. */
  reporter(what: string): (error: unknown) => void {
    return (error) => report(this.port, what, error)
  }

  async update(change: Partial<State>): Promise<void> {
    Object.assign(this.state, change)
    this.journal.update({ status: this.state.status, capacity: this.state.capacity })
    await this.workspace.writeRecord(STATE, this.state)
  }

  /** Ends all work and gives up the workspace. Only an interrupted run comes back with its session. */
  async end(ending: Ending): Promise<void> {
    const interrupted = ending === 'interrupted'
    try {
      this.pool.close(interrupted ? 'interrupted' : 'cancelled')
      if (interrupted) this.curator.halt()
      await this.pool.drained()
      await this.curator.drain()
      if (interrupted) this.journal.update({ status: ending })
      else await this.update({ status: this.solved ? 'solved' : ending })
      await this.journal.flush()
    } finally {
      await this.#release()
    }
  }
}

function logOf(port: Port, { session }: Agent): Log {
  return {
    sessionId: session.id,
    position: () => session.events.length,
    async confirms(callId, position) {
      for (const event of session.events.slice(position)) {
        if (event.type !== 'tool/result' || event.data.message.source.callId !== callId) continue
        await port.ctx.sessions.flush(session)
        return !event.data.message.content.some((block) => block.isError)
      }
      return false
    },
  }
}
