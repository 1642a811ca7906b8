import type { Agent } from '@deepseek-ai/dsh-agent'
import { showFault, tellUser } from '../../seams/notices.ts'
import { eventsOf } from '../../seams/sessions.ts'
import type { Port } from '../port.ts'
import { isTrial } from '../probe.ts'
import { report } from '../report.ts'
import type { Answer } from './bridge.ts'

/** How often hooks may repeat themselves to an agent that does nothing about it. Claude Code has the same number. */
const MOST_IDLE_ROUNDS = 8
/** Ends a loop that looks busy for ever. */
const MOST_ROUNDS = 1000
/** A scripted model never finishes the task that would end a loop, and `gen verify` must not wait for that. */
const MOST_TRIAL_ROUNDS = 8

/** How hooks have kept one agent going since the user's last message. */
interface Loop {
  rounds: number
  /** The rounds since the last sign of progress. */
  idleRounds: number
  /** All that the hooks have said, and the session's tool calls so far. A change in either is progress. */
  said: Set<string>
  calls: number
}

/** Lets a plugin run its own loop to the end, and stops one that is stuck. */
export class Loops {
  private readonly loops = new WeakMap<Agent, Loop>()
  private readonly port: Port
  private readonly stopLimit: number | undefined

  constructor(port: Port, stopLimit: number | undefined) {
    this.port = port
    this.stopLimit = stopLimit
  }

  roundsOf(agent: Agent): number {
    return this.loops.get(agent)?.rounds ?? 0
  }

  reset(agent: Agent): void {
    this.loops.delete(agent)
  }

  /** Starts another round, and gives the answers that count in it. With none, the agent stops. */
  admit(agent: Agent, urging: Answer[]): Answer[] {
    const loop = this.loops.get(agent) ?? { rounds: 0, idleRounds: 0, said: new Set(), calls: 0 }
    this.loops.set(agent, loop)
    if (isTrial() && loop.rounds >= MOST_TRIAL_ROUNDS) return []
    const heard = urging.filter(({ hook }) => hook.loopLimit === undefined || loop.rounds < hook.loopLimit)
    if (heard.length === 0) {
      if (urging.length > 0) tellUser(this.port, agent, `a hook has reached its loop_limit of ${loop.rounds}`)
      return []
    }
    loop.idleRounds = hasProgressed(agent, loop, heard) ? 1 : loop.idleRounds + 1
    const excess = this.excessOf(loop, heard)
    if (excess === undefined) {
      loop.rounds++
      return heard
    }
    const reason = `${excess}; the spec's hooks.stopLimit sets another limit`
    report(this.port, 'a hook was overruled', reason)
    showFault(this.port, agent, `a hook was overruled: ${reason}`)
    return []
  }

  private excessOf({ rounds, idleRounds }: Loop, heard: Answer[]): string | undefined {
    if (rounds >= (this.stopLimit ?? MOST_ROUNDS)) return `hooks had kept the agent going ${rounds} times in a row`
    const hasOwnLimit = this.stopLimit !== undefined || heard.some(({ hook }) => hook.ownsLoop)
    if (hasOwnLimit || idleRounds <= MOST_IDLE_ROUNDS) return undefined
    return `hooks had said the same ${MOST_IDLE_ROUNDS} times in a row, and the agent had used no tool`
  }
}

function hasProgressed(agent: Agent, loop: Loop, heard: Answer[]): boolean {
  const before = { said: loop.said.size, calls: loop.calls }
  for (const { block, context, notice } of heard) loop.said.add(JSON.stringify([block, context, notice]))
  loop.calls = eventsOf(agent.session).filter(({ type }) => type === 'tool/result').length
  return loop.said.size > before.said || loop.calls > before.calls
}
