import { reasonOf } from 'dshgen/host'
import type { Completion } from '../store/completions.ts'
import { WORKERS } from '../store/layout.ts'
import { digestOf } from '../store/workspace.ts'
import { conclude } from './promotion.ts'
import { type Promotion, Worker, type WorkerContext, type WorkerRecord } from './worker.ts'

/** Records an outcome for each worker that was still running when DSH last ended. */
export async function recoverWorkers(run: WorkerContext): Promise<void> {
  const ended = new Set(run.completions.all.map((completion) => completion.workerId))
  for (const record of run.workspace.readRecords<WorkerRecord>(WORKERS)) {
    if (!ended.has(record.id)) await run.completions.add(await recover(new Worker(run, record), record.promotion))
  }
  for (const completion of run.completions.all) run.journal.endWorker(completion)
}

async function recover(worker: Worker, promotion: Promotion | undefined): Promise<Completion> {
  const { library, workspace } = worker.run
  worker.candidate = workspace.read(worker.candidatePath)
  const published = promotion && library.read().get(promotion.key)
  if (!promotion || !published || digestOf(published) !== promotion.digest) return worker.completion('interrupted')
  try {
    return await conclude(worker, promotion)
  } catch (error) {
    return { ...(await conclude(worker, { ...promotion, solves: false })), reason: reasonOf(error) }
  }
}
