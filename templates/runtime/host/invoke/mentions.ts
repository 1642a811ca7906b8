import { statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { Turn } from '../../seams/tool-calls.ts'
import { callTool } from '../../seams/tool-calls.ts'
import { workingDirectoryOf } from '../../seams/working-directory.ts'
import { expandHome } from '../data.ts'
import { pluginMessage, textOf } from '../message.ts'
import type { Port } from '../port.ts'

/**
 * Reads a mentioned file, or lists a folder, with the session's own tool, so that its guards decide.
 * The path is the workspace's or else the document's. One that is neither may be no path at all, and gives nothing.
 */
export async function attach(port: Port, turn: Turn, mention: string, dir: string): Promise<UserMessage[]> {
  if (mention === '') return []
  for (const base of [workingDirectoryOf(turn.agent), join(port.paths.payload, dir)]) {
    const path = mention.startsWith('~/') ? expandHome(mention) : resolve(base, mention)
    const kind = kindOf(path)
    if (kind === undefined) continue
    const [tool, args] = kind === 'file' ? ['read', { file_path: path }] : ['glob', { pattern: '*', path }]
    const result = await callTool(turn, tool, args)
    const text = `The result of \`${tool}\` for @${mention}:\n${textOf(result)}`
    return [pluginMessage(port, turn.agent, text), ...(result.additionalContexts ?? [])]
  }
  return []
}

function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file'
  } catch {
    return undefined
  }
}
