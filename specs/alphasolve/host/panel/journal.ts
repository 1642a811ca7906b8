import type { Place, RoleName, RunEntry, WorkerEntry, Workflow } from '../../workflow.ts'
import type { Completion } from '../store/completions.ts'
import { workflowFile } from '../store/layout.ts'
import { Serial } from '../store/serial.ts'
import type { Workspace } from '../store/workspace.ts'

/** The workflow of a run that is no longer live: whatever was running is marked as interrupted. */
export function atRest(workflow: Workflow): Workflow {
  const rest = <Entry extends { status: string }>(entry: Entry): Entry =>
    entry.status === 'running' || entry.status === 'active' ? { ...entry, status: 'interrupted' } : entry
  return rest({ ...workflow, workers: workflow.workers.map(rest), runs: workflow.runs.map(rest) })
}

/** Keeps a session's index for the panel. Nothing else depends on it, so a failed write is only reported. */
export class Journal {
  readonly #workspace: Workspace
  readonly #workflow: Workflow
  readonly #onError: (error: unknown) => void
  readonly #writes = new Serial()
  #queued = false

  constructor(workspace: Workspace, sessionId: string, onError: (error: unknown) => void) {
    const earlier = workspace.readRecord<Workflow>(workflowFile(sessionId))
    this.#workspace = workspace
    this.#workflow = earlier ? atRest(earlier) : { sessionId, status: 'active', capacity: 0, workers: [], runs: [] }
    this.#onError = onError
  }

  update(change: Partial<Pick<Workflow, 'status' | 'capacity'>>): void {
    this.#change(this.#workflow, change)
  }

  addWorker(id: string, instruction: string): void {
    this.#workflow.workers.push({ id, instruction, status: 'running' })
    this.#save()
  }

  endWorker({ workerId, status, statement, verifiedPath, reason }: Completion): void {
    const worker = this.#workflow.workers.find(({ id }) => id === workerId)
    if (worker) this.#change<WorkerEntry>(worker, { status, statement, path: verifiedPath, reason })
  }

  addRun(role: RoleName, place: Place): RunEntry {
    const entry: RunEntry = { ...place, id: this.#workflow.runs.length + 1, role, status: 'running', steps: 0 }
    this.#workflow.runs.push(entry)
    this.#save()
    return entry
  }

  updateRun(entry: RunEntry, change: Partial<RunEntry>): void {
    this.#change(entry, change)
  }

  /** Resolves once every change so far is on disk. */
  flush(): Promise<void> {
    return this.#writes.run(async () => {})
  }

  #change<Entry extends object>(entry: Entry, change: Partial<Entry>): void {
    Object.assign(entry, change)
    this.#save()
  }

  /** Queues one write. Changes made before it starts are saved with it. */
  #save(): void {
    if (this.#queued) return
    this.#queued = true
    const write = (): Promise<void> => {
      this.#queued = false
      return this.#workspace.writeRecord(workflowFile(this.#workflow.sessionId), this.#workflow)
    }
    this.#writes.run(write).catch(this.#onError)
  }
}
