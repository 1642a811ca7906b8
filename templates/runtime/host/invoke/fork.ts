import type { ForkData } from '../../data.gen.ts'
import type { Turn } from '../../seams/tool-calls.ts'
import { callTool } from '../../seams/tool-calls.ts'
import { readDocument, valuesOf } from '../document.ts'
import { fill } from '../fill.ts'
import { textOf } from '../message.ts'
import type { Port } from '../port.ts'
import { runRole } from '../role.ts'

const PLAIN_PERSONA = 'You carry out one task for another agent. Your last message is your report, so make it complete.'

/** Runs a filled-in document as the whole task of a subagent, and gives its answer. */
export async function fork(
  port: Port,
  turn: Turn,
  { agent, tool, file, allow, deny }: ForkData,
  prompt: string,
): Promise<string> {
  if (tool === undefined) {
    const persona = file === undefined ? PLAIN_PERSONA : fill(readDocument(port, file), valuesOf(port, turn.agent))
    return await runRole(port, {
      name: agent,
      persona,
      prompt,
      parent: turn.agent,
      signal: turn.signal,
      allow: allow ?? undefined,
      deny,
    })
  }
  const result = await callTool(turn, tool, { agent, prompt })
  if (result.isError) throw new Error(textOf(result).replace(/^Error: /, ''))
  return textOf(result)
}
