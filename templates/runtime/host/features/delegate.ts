import type { DelegateAgent, DelegateData } from '../../data.gen.ts'
import type { Turn } from '../../seams/tool-calls.ts'
import { callAgent, installedAgent, installedAgents, publishAgents } from '../agents/directory.ts'
import { GENERAL, runGeneral } from '../agents/general.ts'
import { findAgent, offerAgents, runDelegate } from '../agents/own.ts'
import { choiceIn, routeFor } from '../agents/route.ts'
import type { Port } from '../port.ts'
import { addStatus } from '../report.ts'
import { RoleError } from '../role.ts'
import { addTool } from '../tool.ts'

interface Request {
  agent: string
  prompt: string
  model?: string
  /** Only a forked document gives this, so the model is not told of it. */
  effort?: string
  resume?: string
}

export function mount(port: Port, data: DelegateData): void {
  const { tool, agents } = data
  const spellings = agents.some(({ aliases }) => aliases) ? " The plugin's own spelling of a name works too." : ''
  publishAgents(port, { tool, agents: Object.fromEntries(agents.map(({ fullName, name }) => [fullName, name])) })
  offerAgents(port, data)
  addStatus(port, 'agents', () => Object.fromEntries(agents.map((agent) => [agent.name, limitsOf(agent)])))
  addTool(port, {
    name: tool,
    description: describe(port, data),
    parameters: {
      agent: {
        type: 'string',
        description: `One of: ${namesOf(data).join(', ')}.${spellings} Give another plugin's agent as plugin:agent.`,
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

function limitsOf({ allow, deny, commands, fence, starts }: DelegateAgent): object {
  return { tools: allow ?? 'all', denied: deny, commands, writes: fence?.globs, starts }
}

function namesOf({ agents, general }: DelegateData): string[] {
  return [...agents.map(({ name }) => name), ...(general ? [GENERAL] : [])]
}

function describe(port: Port, { agents, general }: DelegateData): string {
  return [
    `Runs an agent for the ${port.name} plugin as a subagent, waits, and returns its answer. Calls made together run side by side.`,
    agents.length > 0 && 'Each has its own instructions and tools.',
    agents.some(({ unlisted }) => !unlisted) && 'If a skill has the same name, there is no need to load that first.',
    general && `${GENERAL} is a plain subagent with every tool.`,
  ]
    .filter(Boolean)
    .join(' ')
}

async function dispatch(port: Port, data: DelegateData, turn: Turn, request: Request): Promise<string> {
  const { agent: name, prompt, model, effort, resume } = request
  const { agent: parent, signal } = turn
  const delegate = findAgent(data, name)
  if (!delegate && !(data.general && name === GENERAL)) return await forward(port, data, turn, request)
  const choice = choiceIn(port, data.tiers?.[model ?? delegate?.tier ?? ''])
  if (!delegate) {
    const route = model ? await routeFor(port, parent, choice, undefined) : undefined
    return await runGeneral(port, { prompt, parent, signal, resume }, route)
  }
  if (resume) throw new Error(`only a ${GENERAL} agent can be continued; leave out resume`)
  const asAsked = effort ? { ...delegate, effort } : delegate
  const { text } = await runDelegate(port, asAsked, { prompt, parent, signal }, choice)
  return text || `Agent ${name} finished without an answer.`
}

/** Passes the request on to the plugin that has the agent. */
async function forward(port: Port, data: DelegateData, turn: Turn, request: Request): Promise<string> {
  const found = installedAgent(port, request.agent)
  if (found) return await callAgent(turn, found, request)
  const others = installedAgents(port).filter(({ tool }) => tool !== data.tool)
  const known = [...namesOf(data), ...others.flatMap(({ agents }) => Object.keys(agents))].join(', ')
  const advice = request.agent.includes(':') ? ' The user may need to install the plugin that provides it.' : ''
  throw new Error(`there is no agent "${request.agent}" here. There are: ${known || 'none'}.${advice}`)
}
