import { RoleError, reasonOf } from 'dshgen/host'
import { VERIFIERS } from '../../workflow.ts'
import { flawsOf } from '../library/proposition.ts'
import { candidateAccess, NO_ACCESS } from '../roles/access.ts'
import type { Completion } from '../store/completions.ts'
import { readHint } from '../store/problem.ts'
import { brief } from '../text.ts'
import { judgement } from './answers.ts'
import { promote } from './promotion.ts'
import { Halt, type Worker } from './worker.ts'

const MAX_ROUNDS = 6

/** Takes a worker from its instruction to its end. It never throws. */
export async function work(worker: Worker): Promise<Completion> {
  try {
    await generate(worker)
    await verifyAndRevise(worker)
    return await promote(worker)
  } catch (error) {
    const { status, message } = haltFor(worker.signal.aborted ? worker.signal.reason : error)
    return worker.completion(status, { failureStage: worker.stage, reason: message })
  }
}

function haltFor(error: unknown): Halt {
  if (error instanceof Halt) return error
  // When DSH shuts down, it may end a role before it tells this plugin.
  if (error instanceof RoleError && error.reason === 'aborted') return new Halt('interrupted')
  return new Halt('failed', reasonOf(error))
}

async function generate(worker: Worker): Promise<void> {
  const { problem, workspace } = worker.run
  await worker.note('worker_hint.md', worker.instruction)
  await worker.ask({
    role: 'generator',
    round: 1,
    access: candidateAccess('generator', worker.id),
    task: brief({
      Problem: problem.text,
      "The user's hint": readHint(workspace),
      "The orchestrator's instruction": worker.instruction,
      Task:
        `Write one proposition to ${worker.candidatePath}. It may be a step towards the problem. ` +
        'Its verifiers will not see the problem, so its statement must hold every definition and hypothesis.',
    }),
  })
  if (worker.candidate === undefined) throw new Halt('rejected', 'The generator wrote no proposition.')
}

async function verifyAndRevise(worker: Worker): Promise<void> {
  for (let round = 1; ; round++) {
    const objection = await firstObjection(worker, round)
    if (objection === undefined) return
    await worker.run.curator.submit('verifier_final', worker.stage, objection)
    if (round === MAX_ROUNDS) throw new Halt('rejected', `It still fails in round ${round}: ${objection}`)
    await worker.ask({
      role: 'reviser',
      round,
      access: candidateAccess('reviser', worker.id),
      task: brief({ Task: `Revise ${worker.candidatePath} so that it answers this review.`, Review: objection }),
    })
  }
}

/** The review of the first verifier that fails the candidate. Those after it do not run. */
async function firstObjection(worker: Worker, round: number): Promise<string | undefined> {
  for (const role of VERIFIERS) {
    await worker.followMoves()
    const task = brief({ Task: `Review ${worker.candidatePath}. It need only prove its own statement.` })
    const review = await worker.ask({ role, round, task, access: candidateAccess(role, worker.id) })
    await worker.note('review.md', review)
    const verdict = await worker.ask({
      role: 'judge',
      round,
      task: brief({ Review: review || '(The verifier said nothing.)' }),
      access: NO_ACCESS,
      verdict: judgement,
    })
    worker.stage = role
    if (judgement(verdict) === 'fail') return review || 'The verifier reached no verdict.'
  }
  return await formalObjection(worker)
}

/** Checks the sections and citations in code. A bad citation that the verifiers missed would break a later solution. */
async function formalObjection(worker: Worker): Promise<string | undefined> {
  const { library } = worker.run
  const flaws = await library.changes.run(async () => {
    const propositions = library.read()
    return flawsOf(library.updated(worker.candidate ?? ''), (key) => propositions.has(key)).join('\n')
  })
  if (flaws === '') return undefined
  await worker.note('review.md', flaws)
  return flaws
}
