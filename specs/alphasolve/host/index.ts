import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { isSubagent, type Port, report, textOf } from 'dshgen/host'
import { onAgentCreated } from './activation/created.ts'
import { workspaceOf } from './activation/open.ts'
import { mentionsAlphaSolve } from './activation/preflight.ts'
import { Seat } from './activation/seat.ts'
import { servePanel } from './panel/serve.ts'
import { addSetupCommand } from './python/setup.ts'
import { readState } from './store/state.ts'

/** Adds nothing that a model sees: a session gets AlphaSolve only when its user names it. */
export function apply(ctx: Context, port: Port): void {
  const seats = new Map<string, Seat>()

  function seatOf(agent: Agent): Seat {
    const known = seats.get(agent.id)
    if (known) return known
    const seat = new Seat(port, agent)
    seats.set(agent.id, seat)
    // The run ends when the plugin is unloaded or the agent is disposed, whichever happens first.
    const leave = ctx.effect(() => async () => {
      seats.delete(agent.id)
      await seat.end('interrupted').catch((error: unknown) => report(port, 'a run did not end cleanly', error))
    })
    agent.ctx.effect(() => () => leave())
    return seat
  }

  ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    if (isSubagent(agent) || message.source.kind !== 'user' || !mentionsAlphaSolve(textOf(message))) return
    try {
      seatOf(agent).offer()
    } catch (error) {
      report(port, 'the preflight did not start', error)
    }
  })

  ctx.on('session/event', (session, event) => {
    if (event.type === 'turn/end') seats.get(session.id)?.turnEnded()
  })

  onAgentCreated(ctx, async (agent, hold) => {
    try {
      if (!isSubagent(agent) && wasRunning(agent)) await hold(() => seatOf(agent).restore())
    } catch (error) {
      report(port, 'a run was not restored', error)
    }
  })

  addSetupCommand(port)
  servePanel(port, (sessionId) => seats.get(sessionId)?.running ?? false)
}

function wasRunning(agent: Agent): boolean {
  try {
    const state = readState(workspaceOf(agent))
    return state?.sessionId === agent.id && state.status === 'active'
  } catch {
    // An unreadable record concerns only those who use AlphaSolve, and activation reports it to them.
    return false
  }
}
