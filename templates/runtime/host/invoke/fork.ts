import type { ForkData } from '../../data.gen.ts'
import type { Turn } from '../../seams/tool-calls.ts'
import { callAgent, installedAgent } from '../agents/directory.ts'
import { PLAIN_PERSONA } from '../agents/general.ts'
import { choiceIn, routeFor } from '../agents/route.ts'
import { shellGuard } from '../agents/shell-guard.ts'
import { withStandIns } from '../agents/tool-lists.ts'
import { readDocument, valuesOf } from '../document.ts'
import { fill } from '../fill.ts'
import { keepsTool } from '../keep-tools.ts'
import type { Port } from '../port.ts'
import { runRole } from '../role.ts'

/** Runs a filled-in document as the whole task of a subagent, and gives its answer. */
export async function fork(
  port: Port,
  turn: Turn,
  { agent, foreign, tier, effort, tool, setting, file, allow, deny, commands }: ForkData,
  prompt: string,
): Promise<string> {
  const request = { prompt, ...(tier && { model: tier }), ...(effort && { effort }) }
  if (tool !== undefined) return await callAgent(turn, { tool, agent }, request)
  if (foreign) {
    const found = installedAgent(port, agent)
    // gen verify recognises this text.
    if (found === undefined) throw new Error(`it runs in the agent ${agent}, which no installed plugin has`)
    return await callAgent(turn, found, request)
  }
  // No tool is called here, so an agent that may only read could otherwise act through the fork.
  if (!keepsTool(turn.agent, 'subagent')) throw new Error('it runs in a subagent, and this agent may start none')
  return await runRole(port, {
    ...(await routeFor(port, turn.agent, choiceIn(port, setting), effort)),
    name: agent,
    persona: file === undefined ? PLAIN_PERSONA : fill(readDocument(port, file), valuesOf(port, turn.agent)),
    prompt,
    parent: turn.agent,
    signal: turn.signal,
    allow: allow ?? undefined,
    deny: withStandIns(port, deny),
    guard: shellGuard(port, commands),
  })
}
