import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session } from '@deepseek-ai/dsh-session'
import { tellUser } from '../../seams/notices.ts'
import { rootOf } from '../message.ts'
import type { Port } from '../port.ts'
import { report } from '../report.ts'
import type { Hook, Verdict } from './types.ts'

// The declarations that we check against do not include this service.
interface Titles {
  rename(session: Session, title: string): unknown
}

/** Carries out the parts of a verdict that are the same at every moment. */
export class Effects {
  /** The fields that hooks have given in vain. The user is told of each once. */
  readonly ignored = new Set<string>()
  private readonly port: Port

  constructor(port: Port) {
    this.port = port
  }

  apply(agent: Agent, { event }: Hook, { notice, title, ignored = [] }: Verdict): void {
    if (notice) tellUser(this.port, agent, notice)
    const isUntitled = title !== undefined && !this.rename(agent, title)
    for (const field of isUntitled ? [...ignored, 'sessionTitle'] : ignored) {
      const what = `${field} of a ${event} hook`
      if (!this.ignored.has(what)) tellUser(this.port, agent, `${what} has no effect in DSH`)
      this.ignored.add(what)
    }
  }

  /** Reports false if this profile of DSH has no titles. */
  private rename(agent: Agent, title: string): boolean {
    const titles = this.port.ctx.get('sessionTitle') as Titles | undefined
    try {
      titles?.rename(rootOf(this.port, agent).session, title)
    } catch (error) {
      report(this.port, "a hook's title was not set", error)
    }
    return titles !== undefined
  }
}
