import type { Agent } from '@deepseek-ai/dsh-agent'
import type { LlmCallConfig, ReasoningEffortId } from '@deepseek-ai/dsh-llm'
import type { Port } from '../port.ts'
import type { Role } from '../role.ts'
import { nearestEffort } from './effort.ts'

export type Route = Pick<Role, 'provider' | 'model' | 'effort'>

/** A model's id or `provider/model`, and where it was written. Empty text keeps the parent's model. */
export interface Choice {
  text: string
  origin: string
}

/** What the user has chosen in the setting of a tier. */
export function choiceIn(port: Port, setting: string | undefined): Choice {
  const config: Readonly<Record<string, unknown>> = port.config
  const text = setting === undefined ? '' : String(config[setting] ?? '')
  return { text, origin: `the setting ${setting} of ${port.package}` }
}

/** The model of an agent's latest request. Its options miss one that was chosen during the session. */
export function currentRoute(agent: Agent): Partial<LlmCallConfig> {
  return agent.session.requestHeader()?.config ?? agent.options
}

/** The route of a subagent. */
export async function routeFor(port: Port, parent: Agent, choice: Choice, effort: string | undefined): Promise<Route> {
  const llm = port.ctx.get('llm')
  const current = currentRoute(parent)
  const chosen = choice.text.trim()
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
      `${choice.origin} is "${text}", which is not one of the user's models. ` +
        `Ask the user to empty it, or to choose from: ${known.join(', ')}`,
    )
  }
}

/** Moves a subagent that something else has started to another route, which is found at its first request. */
export function reroute(agent: Agent, route: () => Promise<Route>): void {
  let chosen: Promise<Route> | undefined
  agent.ctx.on('agent/request', async (_, next) => {
    const { reasoningEffort: proposed, ...config } = await next()
    chosen ??= route()
    const { provider = config.provider, model = config.model, effort } = await chosen
    const isSame = provider === config.provider && model === config.model
    const reasoningEffort = (effort as ReasoningEffortId | undefined) ?? (isSame ? proposed : undefined)
    return { ...config, provider, model, ...(reasoningEffort && { reasoningEffort }) }
  })
}
