import type { ForkData } from '../../data.gen.ts'
import type { Turn } from '../../seams/tool-calls.ts'
import { callTool } from '../../seams/tool-calls.ts'
import { PLAIN_PERSONA } from '../agents/general.ts'
import { shellGuard } from '../agents/shell-guard.ts'
import { readDocument, valuesOf } from '../document.ts'
import { fill } from '../fill.ts'
import { textOf } from '../message.ts'
import type { Port } from '../port.ts'
import { runRole } from '../role.ts'

/** Runs a filled-in document as the whole task of a subagent, and gives its answer. */
export async function fork(
  port: Port,
  turn: Turn,
  { agent, tool, file, allow, deny, commands }: ForkData,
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
      guard: shellGuard(port, commands),
    })
  }
  const result = await callTool(turn, tool, { agent, prompt })
  if (result.isError) throw new Error(textOf(result).replace(/^Error: /, ''))
  return textOf(result)
}
