import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CallId } from '@deepseek-ai/dsh-llm'
import type { WorkflowData, WorkflowsData } from '../../data.gen.ts'
import { toolNamesOf } from '../../seams/tools/host.ts'
import { roleFor } from '../agents/own.ts'
import { choiceIn, reroute, routeFor } from '../agents/route.ts'
import { readDocument } from '../document.ts'
import { parentOf, textOf } from '../message.ts'
import type { Port } from '../port.ts'
import { report } from '../report.ts'
import { recast } from '../role.ts'
import { addTool } from '../tool.ts'
import { type Casting, type Envelope, wrap } from '../workflows/guest.ts'

/** The tool through which the engine takes an answer that has a schema. */
const ANSWER_TOOL = 'structured_output'

export function mount(port: Port, data: WorkflowsData): void {
  const lead = castMarkedAgents(port, data)
  const listed = data.workflows.map(({ meta }) => `- ${meta.name}: ${meta.description} ${meta.whenToUse ?? ''}`.trim())
  addTool(port, {
    name: data.tool,
    description: `Runs one of the ${port.name} plugin's saved workflows, and returns its result:\n${listed.join('\n')}`,
    parameters: {
      name: { type: 'string', description: 'Its name. Give this or scriptPath.' },
      scriptPath: { type: 'string', description: "The path of its script among the plugin's files." },
      args: { type: 'json', description: 'The input of the script.' },
    },
    async run({ name, scriptPath, args }, { agent, callId, signal }) {
      const { meta, file } = findWorkflow(data.workflows, name, scriptPath)
      if (!agent || !toolNamesOf(port, agent).includes('workflow'))
        throw new Error("this session does not have DSH's workflow tool, which runs the script")
      const envelope: Envelope = { ...(args !== undefined && { input: args }), lead, agentTypes: data.agentTypes }
      // DSH's own tool finds the session's engine, shows the run's progress, and is subject to its guards.
      const result = await port.ctx.tools.execute({
        callId: `${callId}-workflow` as CallId,
        name: 'workflow',
        arguments: { script: wrap(readDocument(port, file)), meta, args: envelope },
        agent,
        signal,
      })
      if (result.isError) throw new Error(textOf(result).replace(/^Error: /, ''))
      return textOf(result)
    },
  })
}

function findWorkflow(workflows: WorkflowData[], name = '', scriptPath?: string): WorkflowData {
  const found = workflows.find(({ names, path }) =>
    scriptPath ? `/${scriptPath.replaceAll('\\', '/')}`.endsWith(`/${path}`) : names.includes(name),
  )
  if (found) return found
  const known = workflows.map(({ meta }) => meta.name).join(', ')
  throw new Error(`this plugin has no such workflow; give the name of one of: ${known}`)
}

/**
 * The engine starts only plain subagents, and passes on nothing but a prompt. So a line before the prompt says what a
 * subagent is to be, and is taken off here. Returns the text that starts such a line.
 */
function castMarkedAgents(port: Port, data: WorkflowsData): string {
  const lead = `${randomUUID()} `
  port.ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    const [first, ...rest] = message.content
    if (first?.type !== 'text' || !first.text.startsWith(lead)) return
    const end = first.text.indexOf('\n')
    try {
      cast(port, data, agent, JSON.parse(first.text.slice(lead.length, end)) as Casting)
      const text = first.text.slice(end + 1)
      agent.inbox.replace(message.id, { ...message, content: [{ type: 'text', text }, ...rest] })
    } catch (error) {
      report(port, 'a workflow could not start an agent', error)
    }
  })
  // A prompt that still has its mark would run without the agent's limits.
  port.ctx.on('agent/pre-step', async ({ messages }, next) =>
    messages.some((message) => textOf(message).includes(lead)) ? { kind: 'reject' } : await next(),
  )
  return lead
}

function cast(port: Port, { agents, tiers, models }: WorkflowsData, agent: Agent, asked: Casting): void {
  const parent = parentOf(port, agent) ?? agent
  const delegate = agents?.find(({ name }) => name === asked.agent)
  if (delegate) {
    const role = roleFor(port, delegate, parent)
    recast(port, { ...role, allow: role.allow && [...role.allow, ANSWER_TOOL] }, agent)
  }
  const tier = asked.model === undefined ? delegate?.tier : models?.[asked.model]
  const choice = choiceIn(port, tiers?.[tier ?? ''])
  const effort = asked.effort ?? delegate?.effort
  if (choice.text === '' && effort === undefined) return
  reroute(agent, () =>
    routeFor(port, parent, choice, effort).catch((error: unknown) => {
      // The script gets only null from an agent that fails.
      report(port, "a workflow's agent has no model", error)
      throw error
    }),
  )
}
