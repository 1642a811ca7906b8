import type { Agent } from '@deepseek-ai/dsh-agent'
import type { DelegateAgent, DelegateData } from '../../data.gen.ts'
import { callTool, type Turn } from '../../seams/tool-calls.ts'
import { installedAgents, publishAgents } from '../agents/directory.ts'
import { GENERAL, runGeneral } from '../agents/general.ts'
import { otherSkillsOf, personaOf } from '../agents/persona.ts'
import { routeFor } from '../agents/route.ts'
import { shellGuard } from '../agents/shell-guard.ts'
import { textOf } from '../message.ts'
import type { Port } from '../port.ts'
import { type Role, RoleError, runRole } from '../role.ts'
import { addTool } from '../tool.ts'

interface Request {
  agent: string
  prompt: string
  model?: string
  resume?: string
}

export function mount(port: Port, data: DelegateData): void {
  const { tool, agents } = data
  publishAgents(port, { tool, agents: Object.fromEntries(agents.map(({ fullName, name }) => [fullName, name])) })
  addTool(port, {
    name: tool,
    description: describe(port, data),
    parameters: {
      agent: {
        type: 'string',
        description: `One of: ${namesOf(data).join(', ')}. Give another plugin's agent as plugin:agent.`,
        required: true,
      },
      prompt: { type: 'string', description: 'The whole task: it does not see this conversation.', required: true },
      ...(data.general && {
        model: {
          type: 'string',
          enum: ['fast', 'standard', 'strong'],
          description: "Its tier of model. By default, the agent's own or else yours.",
        },
        resume: { type: 'string', description: `The id of a ${GENERAL} agent that has answered you, to continue it.` },
      }),
    },
    concurrent: true,
    async run(request, { agent, signal }) {
      if (!agent) throw new Error(`${tool} needs a session`)
      if (request.prompt.trim() === '') throw new Error('the prompt is empty; give the agent its task')
      try {
        return await dispatch(port, data, { agent, signal }, request as Request)
      } catch (error) {
        if (error instanceof RoleError && error.text) error.message += `\nIts last words:\n${error.text}`
        throw error
      }
    },
  })
}

function namesOf({ agents, general }: DelegateData): string[] {
  return [...agents.map(({ name }) => name), ...(general ? [GENERAL] : [])]
}

function describe(port: Port, { agents, general }: DelegateData): string {
  return [
    `Runs an agent for the ${port.name} plugin as a subagent, waits, and returns its answer. Calls made together run side by side.`,
    agents.length > 0 &&
      'Each has its own instructions and tools. The skill of the same name describes it; there is no need to load that first.',
    general && `${GENERAL} is a plain subagent with every tool.`,
  ]
    .filter(Boolean)
    .join(' ')
}

async function dispatch(port: Port, data: DelegateData, turn: Turn, request: Request): Promise<string> {
  const { agent: name, prompt, model, resume } = request
  const { agent: parent, signal } = turn
  const delegate = data.agents.find((agent) => agent.name === name || agent.fullName === name)
  if (!delegate && !(data.general && name === GENERAL)) return await forward(port, data, turn, request)
  const route = await routeFor(port, parent, data.tiers?.[model ?? delegate?.tier ?? ''], delegate?.effort)
  if (!delegate) return await runGeneral(port, { prompt, parent, signal, resume }, model ? route : undefined)
  if (resume) throw new Error(`only a ${GENERAL} agent can be continued; leave out resume`)

  const role = roleFor(port, delegate, parent)
  const persona = [role.persona, ...(await otherSkillsOf(port, delegate, parent))].join('\n\n')
  const { timeoutMs } = delegate
  const deadline = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs)
  try {
    const end = deadline ? AbortSignal.any([signal, deadline]) : signal
    const answer = await runRole(port, { ...role, ...route, persona, prompt, parent, signal: end })
    return answer || `Agent ${name} finished without an answer.`
  } catch (error) {
    if (error instanceof RoleError && deadline?.aborted)
      error.message += `: its time limit is ${Number(timeoutMs) / 1000} s`
    throw error
  }
}

/** Starts another plugin's agent through that plugin's tool, so that its settings and hooks apply. */
async function forward(port: Port, data: DelegateData, turn: Turn, request: Request): Promise<string> {
  const others = installedAgents(port).filter(({ tool }) => tool !== data.tool)
  const owner = others.find(({ agents }) => Object.hasOwn(agents, request.agent))
  if (owner === undefined) {
    const known = [...namesOf(data), ...others.flatMap(({ agents }) => Object.keys(agents))].join(', ')
    const advice = request.agent.includes(':') ? ' The user may need to install the plugin that provides it.' : ''
    throw new Error(`there is no agent "${request.agent}" here. There are: ${known || 'none'}.${advice}`)
  }
  const result = await callTool(turn, owner.tool, { ...request, agent: owner.agents[request.agent] })
  if (result.isError) throw new Error(textOf(result).replace(/^Error: /, ''))
  return textOf(result)
}

/** What makes a subagent one of the plugin's agents, whether this tool or a workflow starts it. */
export function roleFor(
  port: Port,
  delegate: DelegateAgent,
  parent: Agent,
): Omit<Role, 'prompt' | 'parent' | 'signal'> {
  const { name, allow, deny = [], commands, maxSteps } = delegate
  // Permission to start agents applies alike to the agents of every plugin.
  const starters = installedAgents(port).map(({ tool }) => tool)
  const withStarters = (tools: string[]): string[] => (tools.includes('subagent') ? [...tools, ...starters] : tools)
  return {
    name,
    persona: personaOf(port, delegate, parent),
    allow: allow ? withStarters(allow) : undefined,
    deny: withStarters(deny).flatMap((tool) => [tool, ...(STAND_INS[tool] ?? [])]),
    guard: shellGuard(port, commands),
    maxSteps,
  }
}

/** Tools that do the same as another, on a later release than the target or in a profile that switches them on. */
const STAND_INS: Record<string, string[]> = {
  write: ['apply_patch', 'str_replace_editor'],
  edit: ['apply_patch', 'str_replace_editor'],
  subagent: ['subagent_*'],
  send_message: ['session_send_message'],
}
