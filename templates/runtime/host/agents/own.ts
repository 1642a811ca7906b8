// Runs the plugin's own agents, for its tool, its workflows and the port's code.

import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolGuard } from '@deepseek-ai/dsh-tools'
import type { DelegateAgent, DelegateData } from '../../data.gen.ts'
import { workspaceOf } from '../../seams/working-directory.ts'
import { loadedBy } from '../invoke/loaded.ts'
import { fieldsOf } from '../json.ts'
import type { Ledger } from '../ledger.ts'
import type { Port } from '../port.ts'
import { type Role, RoleError, runRole } from '../role.ts'
import { fenceGuard } from './fence.ts'
import { describeStarts, otherSkillsOf, personaOf } from './persona.ts'
import { type Choice, choiceIn, currentRoute, routeFor } from './route.ts'
import { shellGuard } from './shell-guard.ts'
import { withAgentTools, withStandIns } from './tool-lists.ts'

type Task = Pick<Role, 'prompt' | 'parent' | 'signal'>

interface Answer {
  text: string
  /** The id of the model that gave it, which another plugin may have chosen. */
  model: string
}

/** Keyed by the ledger, which all parts of one running plugin share. */
const offered = new WeakMap<Ledger, DelegateData>()

/** Lets `runAgent` start these agents, for as long as the part runs. */
export function offerAgents(port: Port, data: DelegateData): void {
  port.ctx.effect(() => {
    offered.set(port.ledger, data)
    return () => offered.delete(port.ledger)
  })
}

/** Runs one of the plugin's agents as its tool would. `model` is an id or `provider/model`. Needs `subagents`. */
export async function runAgent(port: Port, name: string, task: Task & { model?: string | undefined }): Promise<Answer> {
  const data = offered.get(port.ledger)
  const delegate = data && findAgent(data, name)
  if (!delegate) throw new Error(`the ${port.name} plugin has no agent "${name}", or its agents are switched off`)
  const { model, ...rest } = task
  const choice = model
    ? { text: model, origin: `the model for agent ${name}` }
    : choiceIn(port, data.tiers?.[delegate.tier ?? ''])
  return await runDelegate(port, delegate, rest, choice)
}

/** Finds an agent by its name in DSH or, failing that, by any name that upstream's text may use. */
export function findAgent({ agents }: DelegateData, wanted: string): DelegateAgent | undefined {
  const answersTo = ({ fullName, aliases = [] }: DelegateAgent): boolean =>
    aliases.some((alias) => wanted === alias || wanted === fullName.replace(/[^:]*$/, () => alias))
  return agents.find(({ name, fullName }) => wanted === name || wanted === fullName) ?? agents.find(answersTo)
}

export async function runDelegate(port: Port, delegate: DelegateAgent, task: Task, choice: Choice): Promise<Answer> {
  const { parent, signal } = task
  const route = await routeFor(port, parent, choice, delegate.effort)
  const role = roleFor(port, delegate, parent)
  const persona = [role.persona, ...(await otherSkillsOf(port, delegate, parent))].join('\n\n')
  const { timeoutMs } = delegate
  const deadline = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs)
  let child = parent
  const setup = (scoped: Port, agent: Agent): void => {
    child = agent
    role.setup?.(scoped, agent)
  }
  try {
    const end = deadline ? AbortSignal.any([signal, deadline]) : signal
    const text = await runRole(port, { ...task, ...role, ...route, persona, setup, signal: end })
    return { text, model: currentRoute(child).model ?? '' }
  } catch (error) {
    if (error instanceof RoleError && deadline?.aborted)
      error.message += `: its time limit is ${Number(timeoutMs) / 1000} s`
    throw error
  }
}

/** What makes a subagent one of the plugin's agents, whether this tool or a workflow starts it. */
export function roleFor(
  port: Port,
  delegate: DelegateAgent,
  parent: Agent,
): Omit<Role, 'prompt' | 'parent' | 'signal'> {
  const { name, allow, deny, commands, fence, starts, maxSteps } = delegate
  const guards = [
    fence ? fenceGuard(fence, workspaceOf(parent)) : shellGuard(port, commands),
    starts && startsGuard(port, starts),
  ].filter((guard) => guard !== undefined)
  return {
    name,
    persona: personaOf(port, delegate, parent),
    allow: allow ? withAgentTools(port, allow) : undefined,
    deny: withStandIns(port, deny),
    guard: guards.length > 0 ? (call) => guards.map((guard) => guard(call)).find(Boolean) : undefined,
    maxSteps,
    setup(_port, agent) {
      for (const skill of delegate.skills ?? []) loadedBy(agent).add(skill.name)
    },
  }
}

/** Holds an agent to starting the named ones of its own plugin. */
function startsGuard(port: Port, names: readonly string[]): ToolGuard {
  return (call) => {
    const data = offered.get(port.ledger)
    if (call.name !== data?.tool) return undefined
    const wanted = findAgent(data, String(fieldsOf(call.arguments).agent))
    return wanted && names.includes(wanted.name) ? undefined : describeStarts(names)
  }
}
