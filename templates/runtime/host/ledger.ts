import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { visible } from './visible.ts'

export type Kind = 'skill' | 'command' | 'tool' | 'section'

export interface Registration {
  readonly kind: Kind
  readonly name: string
}

export interface Problem {
  readonly what: string
  readonly reason: string
}

/** Gives one member of the status, as JSON. */
export type Detail = (agent: Agent | undefined) => unknown

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** What the plugin registered and what went wrong, for the status tool. */
export class Ledger {
  readonly problems = new Map<string, Problem>()
  readonly details = new Map<string, Detail>()
  readonly parts = new Map<string, 'on' | 'off' | 'failed'>()
  private readonly entries = new Map<Context, Set<Registration>>()
  private readonly package: string
  private readonly redact: (text: string) => string

  constructor(packageName: string, redact: (text: string) => string) {
    this.redact = redact
    this.package = packageName
  }

  get registered(): Registration[] {
    return [...this.entries.values()].flatMap((entries) => [...entries])
  }

  /**
   * Records a registration until its context ends or the returned function is called. Cordis effects are slow, so each
   * context shares one.
   */
  enter(ctx: Context, entry: Registration): () => void {
    const entries = this.entries.get(ctx) ?? new Set()
    if (!this.entries.has(ctx)) ctx.effect(() => () => this.entries.delete(ctx))
    this.entries.set(ctx, entries.add(entry))
    return () => entries.delete(entry)
  }

  /** Writes to stderr, because DSH shows its own logger's output nowhere. A repeat is not written again. */
  report(what: string, error: unknown): void {
    const reason = visible(this.redact(reasonOf(error)).replaceAll(/\s*\n\s*/g, ' '))
    if (this.problems.get(what)?.reason === reason) return
    this.problems.set(what, { what, reason })
    process.stderr.write(`[${this.package}] ${visible(what)}: ${reason}\n`)
  }
}
