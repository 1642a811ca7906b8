import type {} from '@deepseek-ai/dsh-fs'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { type Config, type Port, reasonOf } from 'dshgen/host'
import type { Operation, Question } from '../reason.ts'
import { diffOf } from './diff.ts'
import { type Arguments, simulate, textOf, WouldFail } from './simulate.ts'

const MOST_BYTES = 4 * 2 ** 20

interface Preview {
  /** Undefined if the file does not exist. */
  before: string | undefined
  after: string
  unchanged: boolean
}

/** What to ask about a call of an edit tool, if anything. Throws WouldFail for a call that cannot succeed. */
export async function editQuestion(port: Port, call: ToolExecution, args: Arguments): Promise<Question | undefined> {
  const tool = call.name
  if (tool === 'str_replace_editor' && args.command === 'view') return undefined
  const pathArgument = tool === 'str_replace_editor' ? 'path' : 'file_path'
  const subject = String(args[pathArgument] ?? 'files')
  try {
    const preview = await previewOf(port, call, args, textOf(args, pathArgument))
    return preview.unchanged ? undefined : diffQuestion(port.config, tool, subject, preview)
  } catch (error) {
    if (error instanceof WouldFail) throw new WouldFail(`${subject} was not changed: ${error.message}`)
    const rows = [{ text: `No preview: ${reasonOf(error)}` }, { text: `Arguments: ${JSON.stringify(args)}` }]
    return { tool, subject, rows }
  }
}

async function previewOf({ ctx }: Port, call: ToolExecution, args: Arguments, path: string): Promise<Preview> {
  const { agent, signal } = call
  const fs = ctx.get('fs')
  if (fs === undefined) throw new Error('this profile has no file service')
  // As DSH's tools do: under a linked workspace, `..` leads elsewhere from the real folder.
  const cwd = ctx.get('sandboxPolicy')?.resolve({ session: agent?.session }).workspaceRoot ?? agent?.session.header.cwd
  const target = await fs.resolve(path, { cwd, signal })
  const info = await fs.stat(target, signal)
  if (info !== undefined && info.type !== 'file') throw new WouldFail('it is not a regular file')
  if ((info?.size ?? 0) > MOST_BYTES) throw new Error('the file is over 4 MiB')
  const before = info && (await fs.readText(target, signal))
  const after = simulate(call.name, args, before)
  // Reading drops a byte order mark, so equal text need not be equal bytes.
  const sameSize = info?.size === undefined || info.size === Buffer.byteLength(after)
  return { before, after, unchanged: after === before && sameSize }
}

function diffQuestion(config: Config, tool: string, subject: string, preview: Preview): Question | undefined {
  const operation = operationOf(preview)
  if (operation === 'create' && !config.editIncludeCreate) return undefined
  if (operation === 'delete' && !config.editIncludeDelete) return undefined
  const { added, removed, rows } = diffOf(preview.before ?? '', preview.after)
  if (added + removed < config.editMinDiffLines) return undefined
  if (operation === 'modify' && rows.length === 0) {
    rows.push({ text: 'Only the line endings or the byte order mark change.' })
  }
  return { tool, subject, change: { operation, added, removed }, rows }
}

function operationOf({ before, after }: Preview): Operation {
  if (before === undefined) return 'create'
  return after === '' ? 'delete' : 'modify'
}
