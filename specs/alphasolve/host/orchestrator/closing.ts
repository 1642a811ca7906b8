// How the user hears of a solution. A headless run prints only the turn's last message.
import { eventsOf, textOf } from 'dshgen/host'
import type { RunContext } from '../run-context.ts'
import { SOLUTION } from '../store/layout.ts'

export const CLOSING =
  'Start no more workers. End your turn by telling the user that the problem is solved, ' +
  `and that the solution is in ${SOLUTION}.`

/** In a headless run, reports the solution on stderr if the model did not. DSH owns stdout, which may carry JSON. */
export function announceIfUnsaid({ port, agent, workspace }: RunContext): void {
  if (port.ctx.get('headlessStartup') === undefined) return
  const last = eventsOf(agent.session).findLast((event) => event.type === 'assistant/message')
  if (last && textOf(last.data.message).includes(SOLUTION)) return
  process.stderr.write(`AlphaSolve: the problem is solved. The solution is in ${workspace.absolute(SOLUTION)}\n`)
}
