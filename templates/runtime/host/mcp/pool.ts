/** What the pool needs of a server's process. */
export interface Pooled {
  readonly broken: boolean
  open(): Promise<void>
  /** Never rejects, and resolves once the process is gone. */
  close(): Promise<void>
}

export interface Limits {
  size: number
  idleMs: number
}

interface Member<Process> {
  process: Process
  workspace: string
  ready: Promise<void>
  calls: number
  /** It takes no more calls, and closes after the last. */
  retired: boolean
  closed?: Promise<void>
  idle?: NodeJS.Timeout
}

/**
 * At most one process for each session, and never more than `size` alive: a new one waits for the one that it evicts to
 * exit.
 */
export class Pool<Process extends Pooled> {
  /** By session, the longest idle first. */
  private readonly members = new Map<string, Member<Process>>()
  private readonly limits: Limits
  private readonly create: (workspace: string) => Process
  private unloaded = false

  constructor(limits: Limits, create: (workspace: string) => Process) {
    this.limits = limits
    this.create = create
  }

  get size(): number {
    return this.members.size
  }

  async run<T>(
    session: string,
    workspace: string,
    signal: AbortSignal,
    work: (process: Process) => Promise<T>,
  ): Promise<T> {
    signal.throwIfAborted()
    const member = this.admit(session, workspace)
    member.calls++
    clearTimeout(member.idle)
    try {
      await unlessAborted(member.ready, signal).catch((error: unknown) => {
        member.retired = true
        throw error
      })
      return await work(member.process)
    } finally {
      if (--member.calls === 0) this.rest(session, member)
    }
  }

  /** Closes a session's process once its calls are done. */
  release(session: string): void {
    const member = this.members.get(session)
    if (!member) return
    member.retired = true
    if (member.calls === 0) void this.close(session, member)
  }

  async unload(): Promise<void> {
    this.unloaded = true
    await Promise.all([...this.members].map(([session, member]) => this.close(session, member)))
  }

  /** Synchronous, so that no two calls can claim the same place. */
  private admit(session: string, workspace: string): Member<Process> {
    if (this.unloaded) throw new Error('the plugin has been unloaded')
    const own = this.members.get(session)
    if (own && own.workspace !== workspace) throw new Error(`this session's workspace has moved from ${own.workspace}`)
    if (own && !isSpent(own)) return own
    if (own?.calls) throw new Error("this session's process failed and its other calls are still ending; try again")
    const process = this.create(workspace)
    const vacated = own ? this.evict(session, own) : this.makeRoom()
    const open = async (): Promise<void> => {
      if (member.closed !== undefined) throw new Error('its process was closed')
      await process.open()
    }
    const member: Member<Process> = { process, workspace, calls: 0, retired: false, ready: vacated.then(open) }
    this.members.set(session, member)
    return member
  }

  private makeRoom(): Promise<void> {
    if (this.members.size < this.limits.size) return Promise.resolve()
    const idle = [...this.members].filter(([, member]) => member.calls === 0)
    const leaver = idle.find(([, member]) => isSpent(member)) ?? idle[0]
    if (!leaver)
      throw new Error(
        `all ${this.limits.size} of its processes are busy with other sessions; try again, or raise maxSessions`,
      )
    return this.evict(...leaver)
  }

  private evict(session: string, member: Member<Process>): Promise<void> {
    this.members.delete(session)
    return this.close(session, member)
  }

  private rest(session: string, member: Member<Process>): void {
    if (isSpent(member)) {
      void this.close(session, member)
      return
    }
    this.members.delete(session)
    this.members.set(session, member)
    member.idle = setTimeout(() => void this.close(session, member), this.limits.idleMs).unref()
  }

  /** A member keeps its place until its process, and any that it was waiting for, is gone. */
  private close(session: string, member: Member<Process>): Promise<void> {
    member.retired = true
    clearTimeout(member.idle)
    member.closed ??= Promise.allSettled([member.process.close(), member.ready]).then(() => {
      if (this.members.get(session) === member) this.members.delete(session)
    })
    return member.closed
  }
}

function isSpent({ retired, process }: Member<Pooled>): boolean {
  return retired || process.broken
}

function unlessAborted(promise: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(new Error('the call was cancelled'))
    signal.addEventListener('abort', abort, { once: true })
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}
