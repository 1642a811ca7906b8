import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import { addTool, type Port } from 'dshgen/host'
import { addArrangingTools, TEXT } from '../arrange.ts'
import { REVIEWER_ACCESS } from '../roles/access.ts'
import type { Undo } from '../roles/confine.ts'
import { perform } from '../roles/perform.ts'
import type { Run } from '../run.ts'
import { PROBLEM, VERIFIED } from '../store/layout.ts'
import { CAPACITY_RULE, isCapacity } from '../store/settings.ts'
import { brief, clip } from '../text.ts'
import { MAX_INSTRUCTION_CHARS } from '../worker/pool.ts'
import { CLOSING } from './closing.ts'

const COMPLETIONS_PER_REVIEW = 4
/** The most characters of all statements in one answer, and of all reasons. DSH cuts the middle out of a long result. */
const DETAIL_CHARS = 6000

export function addOrchestratorTools(port: Port, run: Run, stop: (signal: AbortSignal) => Promise<void>): Undo[] {
  return [
    addTool(port, {
      name: 'alphasolve_worker',
      description:
        'Start a worker on one proposition. It runs in the background. At capacity it is refused, not queued.',
      parameters: {
        instruction: {
          ...TEXT,
          description: `Its direction or target, in at most ${MAX_INSTRUCTION_CHARS} characters.`,
        },
      },
      run: async ({ instruction }) => ({ ...(await run.pool.start(instruction)), ...loadOf(run) }),
    }),
    addTool(port, {
      name: 'alphasolve_wait',
      description: 'Wait until a worker ends, and get every result that you have not had yet.',
      parameters: {},
      run: (_args, call) => wait(run, call),
    }),
    addTool(port, {
      name: 'alphasolve_configure',
      description: 'Change how many workers may run at once, when the user asks. No running worker is cancelled.',
      parameters: { capacity: { type: 'integer', required: true } },
      run: async ({ capacity }) => {
        if (!isCapacity(capacity)) throw new Error(CAPACITY_RULE)
        const previousCapacity = run.state.capacity
        await run.update({ capacity })
        return { previousCapacity, ...loadOf(run) }
      },
    }),
    addTool(port, {
      name: 'alphasolve_research_review',
      description: 'Have a reviewer compare the verified propositions and the knowledge with the problem, and advise.',
      parameters: { prompt: { type: 'string', description: 'What it should look at most.' } },
      run: ({ prompt = '' }, { signal }) => review(run, prompt, signal),
    }),
    addTool(port, {
      name: 'alphasolve_stop',
      description: 'Cancel the workers and leave AlphaSolve. All files stay, and a later run continues from them.',
      parameters: {},
      run: (_args, { signal }) => stop(signal).then(() => ({ stopped: true, workspace: run.workspace.root })),
    }),
    ...addArrangingTools(port, 'alphasolve_', VERIFIED, run.library),
  ]
}

export function isReviewDue({ completions, state }: Run): boolean {
  return !completions.solved && completions.all.length - state.reviewedAt >= COMPLETIONS_PER_REVIEW
}

function loadOf({ pool, state: { capacity } }: Run): { capacity: number; active: number; overCapacity: boolean } {
  return { capacity, active: pool.workers.length, overCapacity: pool.workers.length > capacity }
}

async function wait(run: Run, call: ToolRunContext): Promise<object> {
  await run.completions.settle()
  await run.pool.awaitCompletion(call.signal)
  const completed = await run.completions.reserve(call.callId)
  const fit = (text: string | undefined) => text && clip(text, Math.ceil(DETAIL_CHARS / completed.length))
  return {
    status: completed.length > 0 ? 'completed' : 'no_active_workers',
    completed: completed.map((each) => ({ ...each, statement: fit(each.statement), reason: fit(each.reason) })),
    activeWorkerIds: run.pool.workers.map((worker) => worker.id),
    ...loadOf(run),
    researchReviewDue: isReviewDue(run),
    next: run.completions.solved ? CLOSING : undefined,
  }
}

async function review(run: Run, focus: string, signal: AbortSignal): Promise<{ review: string }> {
  const reviewedAt = run.completions.all.length
  const task = brief({ Task: `Survey the workspace against ${PROBLEM}.`, Focus: focus })
  const text = await perform(run, { role: 'research_reviewer', task, access: REVIEWER_ACCESS, signal })
  await run.update({ reviewedAt })
  return { review: text }
}
