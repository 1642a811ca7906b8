import { addSection, within } from 'dshgen/host'
import { describeAccess, ORCHESTRATOR_ACCESS } from '../roles/access.ts'
import { FILE_TOOLS, readPrompt } from '../roles/catalog.ts'
import { fileGuard, hideUnusedGuidance, keepOnly, type Undo, undoAll } from '../roles/confine.ts'
import type { Ending, Run } from '../run.ts'
import { announceIfUnsaid, CLOSING } from './closing.ts'
import { addOrchestratorTools, isReviewDue } from './tools.ts'

/** The preflight's section has the same name, so checking that it is shown also checks the orchestrator's. */
export const SECTION = { name: 'alphasolve', order: 40 }

const KEPT_TOOLS = [...FILE_TOOLS, 'web_search', 'web_fetch']

/** Makes the run's agent its orchestrator, and returns the undo. */
export function mountOrchestrator(run: Run, end: (ending: Ending) => Promise<void>): Undo {
  const { agent, completions } = run
  const port = within(run.port, agent.ctx)
  const text = `${readPrompt(port, 'orchestrator')}\n${describeAccess(ORCHESTRATOR_ACCESS)}`
  const leave = async (ending: Ending, signal: AbortSignal): Promise<void> => {
    // Ending waits for the curator to drain its queue, unless the user cancels the turn.
    signal.addEventListener('abort', () => run.curator.halt())
    await end(ending)
  }
  return undoAll([
    keepOnly(port, agent, KEPT_TOOLS),
    hideUnusedGuidance(agent),
    agent.ctx.tools.guard(fileGuard(run.workspace, ORCHESTRATOR_ACCESS)),
    addSection(port, { ...SECTION, text }),
    agent.ctx.systemPrompt.context({ name: 'alphasolve:status', order: 200, text: () => statusOf(run) }),
    ...addOrchestratorTools(port, run, (signal) => leave('stopped', signal)),
    agent.ctx.on('agent/pre-step', async ({ step }, next) => {
      await completions.settle()
      // A restored queue starts with the first turn, because merely opening a session must not cost model requests.
      if (step === 1) run.curator.wake()
      return await next()
    }),
    agent.ctx.on('agent/turn-stopping', async ({ signal }) => {
      await completions.settle()
      if (!completions.solutionDelivered) return
      announceIfUnsaid(run)
      await leave('solved', signal)
    }),
  ])
}

/** DSH interpolates this text, so it holds nothing that a user or a model wrote. */
function statusOf(run: Run): string {
  const { pool, state, completions } = run
  if (completions.solutionDelivered) return `AlphaSolve has solved the problem. ${CLOSING}`
  const workers = pool.workers.map(({ id, stage }) => `${id} (${stage})`)
  return [
    `AlphaSolve is active, with capacity ${state.capacity}.`,
    `Running workers: ${workers.join(', ') || 'none'}.`,
    ...(completions.pending > 0 ? [`Results waiting for alphasolve_wait: ${completions.pending}.`] : []),
    ...(isReviewDue(run) ? ['A research review is due.'] : []),
  ].join(' ')
}
