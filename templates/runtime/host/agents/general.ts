import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Port } from '../port.ts'
import { type Role, runRole } from '../role.ts'
import type { Route } from './route.ts'

/** What source hosts call a subagent without instructions of its own. */
export const GENERAL = 'general-purpose'

export const PLAIN_PERSONA =
  'You carry out one task for another agent. Your last message is your report, so make it complete.'

/** The routes of each parent's finished general agents. No other session may be continued, as it would gain every tool. */
const finished = new WeakMap<Agent, Map<string, Route>>()

/** Runs a plain subagent on the chosen route, or else its earlier one, and gives its answer with the id by which it can be continued. */
export async function runGeneral(
  port: Port,
  task: Omit<Role, 'name' | 'persona'>,
  chosen: Route | undefined,
): Promise<string> {
  const own = finished.get(task.parent) ?? new Map<string, Route>()
  finished.set(task.parent, own)
  const resume = task.resume || undefined
  const route = chosen ?? own.get(resume ?? '') ?? {}
  if (resume !== undefined && !own.delete(resume))
    throw new Error(`${resume} is not a finished ${GENERAL} agent of yours; leave out resume to start a fresh one`)
  let id = resume
  try {
    const setup = (_port: Port, agent: Agent): void => {
      id = agent.id
    }
    const answer = await runRole(port, { ...task, ...route, name: GENERAL, persona: PLAIN_PERSONA, resume, setup })
    return `${answer || 'The agent finished without an answer.'}\n\n(To continue this agent, give resume: "${id}".)`
  } finally {
    if (id !== undefined) own.set(id, route)
  }
}
