import { randomUUID } from 'node:crypto'
import { CURATOR, TRACES } from '../store/layout.ts'
import { Serial } from '../store/serial.ts'
import type { Workspace } from '../store/workspace.ts'

const QUEUE = `${CURATOR}/queue.json`
const DIGESTS_PER_HEALTH_CHECK = 4
const MAX_ATTEMPTS = 3

export type Kind = 'digest' | 'verifier_final' | 'health_check'

export interface Task {
  id: string
  kind: Kind
  failures: number
}

export interface Trace {
  role: string
  text: string
}

interface Stored {
  tasks: Task[]
  digests: number
  /** The curator's session, and the one that it is a child of. */
  session?: { id: string; parent: string } | undefined
}

/** The curator's tasks, on disk. A task leaves only when it is done, so one that a crash cut short runs again. */
export class Queue {
  readonly #workspace: Workspace
  readonly #stored: Stored
  readonly #writes = new Serial()

  constructor(workspace: Workspace) {
    this.#workspace = workspace
    this.#stored = workspace.readRecord<Stored>(QUEUE) ?? { tasks: [], digests: 0 }
  }

  get next(): Task | undefined {
    return this.#stored.tasks[0]
  }

  sessionUnder(parent: string): string | undefined {
    return this.#stored.session?.parent === parent ? this.#stored.session.id : undefined
  }

  keepSession(session: Stored['session']): Promise<void> {
    this.#stored.session = session
    return this.#save()
  }

  async add(kind: Kind, trace: Trace): Promise<void> {
    const id = randomUUID()
    await this.#workspace.writeRecord(traceFile(id), trace)
    this.#stored.tasks.push({ id, kind, failures: 0 })
    if (kind === 'digest' && ++this.#stored.digests % DIGESTS_PER_HEALTH_CHECK === 0) {
      this.#stored.tasks.push({ id: randomUUID(), kind: 'health_check', failures: 0 })
    }
    await this.#save()
  }

  traceOf(task: Task): Trace | undefined {
    return this.#workspace.readRecord<Trace>(traceFile(task.id))
  }

  finish(task: Task): Promise<void> {
    this.#stored.tasks = this.#stored.tasks.filter((other) => other !== task)
    return this.#save()
  }

  /** A task that keeps failing is given up, or it would block the rest. Its trace stays. */
  fail(task: Task): Promise<void> {
    return ++task.failures < MAX_ATTEMPTS ? this.#save() : this.finish(task)
  }

  #save(): Promise<void> {
    return this.#writes.run(() => this.#workspace.writeRecord(QUEUE, this.#stored))
  }
}

function traceFile(taskId: string): string {
  return `${TRACES}/${encodeURIComponent(taskId)}.json`
}
