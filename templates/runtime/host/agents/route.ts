import type { Agent } from '@deepseek-ai/dsh-agent'
import type { LlmCallConfig } from '@deepseek-ai/dsh-llm'
import type { Port } from '../port.ts'
import type { Role } from '../role.ts'
import { nearestEffort } from './effort.ts'

export type Route = Pick<Role, 'provider' | 'model' | 'effort'>

/** The route of a subagent. `setting` is that of its tier; while that is empty, the subagent keeps its parent's model. */
export async function routeFor(
  port: Port,
  parent: Agent,
  setting: string | undefined,
  effort: string | undefined,
): Promise<Route> {
  const llm = port.ctx.get('llm')
  const current: Partial<LlmCallConfig> = parent.session.requestHeader()?.config ?? parent.options
  const config: Readonly<Record<string, unknown>> = port.config
  const chosen = setting === undefined ? '' : String(config[setting] ?? '').trim()
  if (llm === undefined) return {}
  const { provider, model } = chosen === '' ? current : await findRoute(chosen)
  if (effort === undefined || provider === undefined || model === undefined) return { provider, model }
  const { reasoning } = await llm.resolveModelInfo(provider, model)
  return { provider, model, effort: nearestEffort(effort, reasoning?.efforts.map(({ id }) => id) ?? []) }

  async function findRoute(text: string): Promise<{ provider: string; model: string }> {
    const providers = llm?.listProviders().map(({ id }) => id) ?? []
    // A provider may serve models that it does not list, and a model's own name may hold a slash.
    const named = providers.find((id) => text.startsWith(`${id}/`))
    if (named !== undefined) return { provider: named, model: text.slice(named.length + 1) }
    const lists = await Promise.all(providers.map(async (id) => (await llm?.listModels(id).catch(() => [])) ?? []))
    const same = lists.flat().filter(({ id }) => id.toLowerCase() === text.toLowerCase())
    const found = same.find((one) => one.provider === current.provider) ?? same[0]
    if (found) return { provider: found.provider, model: found.id }
    const known = lists.flat().map((one) => `${one.provider}/${one.id}`)
    throw new Error(
      `the setting ${setting} of ${port.package} is "${text}", which is not one of the user's models. ` +
        `Ask the user to empty it, or to choose from: ${known.join(', ')}`,
    )
  }
}
