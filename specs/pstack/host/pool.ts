import type {} from '@deepseek-ai/dsh-llm'
import { type Port, report } from 'dshgen/host'
import type { Route } from './choose.ts'
import type { Roles } from './roles.ts'

/** DSH's subagent model setting, which lines from 0.1.2 have. */
interface ModelSelection {
  current(): { enabled: boolean; allowedModels: { provider: string; model: string }[] }
}

/** The routes that the router may pick from, and their health. */
export class Pool {
  private readonly port: Port
  private readonly known = new Map<string, { route: Promise<Route | undefined>; expires: number }>()
  private readonly quarantinedUntil = new Map<string, number>()

  constructor(port: Port) {
    this.port = port
  }

  /** The models that the user has checked in DSH, which no other pool may widen. It can change at any time. */
  checkedInDsh(): string[] {
    const selection = (this.port.ctx.get('subagentModelSelection') as ModelSelection | undefined)?.current()
    return selection?.enabled ? selection.allowedModels.map(({ provider, model }) => `${provider}/${model}`) : []
  }

  /** Empty until the user has chosen, so that no subagent gets a dearer model unasked. */
  ids({ pool = [] }: Roles): string[] {
    return [...new Set([this.checkedInDsh(), pool, this.port.config.pool].find((ids) => ids.length > 0))]
  }

  /** The pool's routes that DSH can serve. */
  async routes(roles: Roles): Promise<Route[]> {
    const routes = await Promise.all(this.ids(roles).map((id) => this.describe(id)))
    return routes.filter((route) => route !== undefined)
  }

  quarantine(id: string): void {
    this.quarantinedUntil.set(id, Date.now() + this.port.config.quarantineMs)
  }

  isQuarantined(id: string): boolean {
    return (this.quarantinedUntil.get(id) ?? 0) > Date.now()
  }

  private describe(id: string): Promise<Route | undefined> {
    let entry = this.known.get(id)
    if (entry === undefined || entry.expires <= Date.now()) {
      entry = { route: this.resolve(id), expires: Date.now() + this.port.config.catalogTtlMs }
      this.known.set(id, entry)
    }
    return entry.route
  }

  private async resolve(id: string): Promise<Route | undefined> {
    const { llm } = this.port.ctx
    // A model's own name may hold slashes.
    const [, provider = '', model = ''] = /^([^/]+)\/(.+)$/.exec(id) ?? []
    try {
      const providers = llm.listProviders().map((known) => known.id)
      if (!providers.includes(provider)) throw new Error(`write provider/model, with one of: ${providers.join(', ')}`)
      const { reasoning } = await llm.resolveModelInfo(provider, model)
      return { id, provider, model, efforts: reasoning?.efforts.map((effort) => effort.id) ?? [] }
    } catch (error) {
      report(this.port, `route ${id} is left out of the pool`, error)
      return undefined
    }
  }
}
