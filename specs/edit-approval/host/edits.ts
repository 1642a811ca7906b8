import type {} from '@deepseek-ai/dsh-agent-presets'
import type {} from '@deepseek-ai/dsh-fs'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { type Config, codeOf, type Port, reasonOf } from 'dshgen/host'
import { noteRow, type Operation, type Question, type Row } from '../reason.ts'
import { diffOf } from './diff.ts'
import type { Folders } from './folders.ts'
import { patchQuestion } from './patch.ts'
import { checkRead, checkSandbox } from './refusals.ts'
import { type Arguments, simulate, textOf, UnknownCall, WouldFail } from './simulate.ts'

const MOST_BYTES = 4 * 2 ** 20
const FILE_TOOLS = ['write', 'edit', 'str_replace_editor']

class TooLarge extends Error {}

interface Preview {
  /** Undefined if the file does not exist. */
  before: string | undefined
  after: string
  unchanged: boolean
}

/** What to ask about a call of an edit tool, if anything. Throws WouldFail for a call that cannot succeed. */
export async function editQuestion(
  port: Port,
  call: ToolExecution,
  args: Arguments,
  { cwd, nameOf }: Folders,
): Promise<Question | undefined> {
  const tool = call.name
  if (tool === 'str_replace_editor' && args.command === 'view') return undefined
  const pathArgument = tool === 'str_replace_editor' ? 'path' : 'file_path'
  const subject = typeof args[pathArgument] === 'string' ? nameOf(args[pathArgument]) : ''
  try {
    if (tool === 'apply_patch') return patchQuestion(tool, args, nameOf)
    if (!FILE_TOOLS.includes(tool)) throw new UnknownCall()
    const preview = await previewOf(port, call, args, textOf(args, pathArgument), cwd)
    return preview.unchanged ? undefined : diffQuestion(port.config, tool, subject, preview)
  } catch (error) {
    if (error instanceof WouldFail) throw new WouldFail(`${subject} was not changed: ${error.message}`)
    return { tool, subject, rows: [whyNoPreview(error), noteRow('arguments', JSON.stringify(args))] }
  }
}

function whyNoPreview(error: unknown): Row {
  if (error instanceof TooLarge) return noteRow('tooLarge')
  if (error instanceof UnknownCall) return noteRow('unknownCall')
  return codeOf(error) === 'FS_NOT_TEXT' ? noteRow('notText') : noteRow('noPreview', reasonOf(error))
}

async function previewOf(
  { ctx }: Port,
  call: ToolExecution,
  args: Arguments,
  path: string,
  cwd: string,
): Promise<Preview> {
  const { agent, signal } = call
  // A preset may give its tools a file service of their own, outside the sandbox.
  const fs = (agent && ctx.get('agentPresets')?.serviceFor(agent, 'fs')) ?? ctx.get('fs')
  if (fs === undefined) throw new Error('this profile has no file service')
  const target = await fs.resolve(path, { cwd, signal })
  await checkSandbox(ctx, fs, call, target)
  const info = await fs.stat(target, signal)
  if (info !== undefined && info.type !== 'file') throw new WouldFail('it is not a regular file')
  if (info !== undefined && args.command !== 'create') await checkRead(ctx, call, target, info)
  if ((info?.size ?? 0) > MOST_BYTES) throw new TooLarge()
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
  if (operation === 'modify' && rows.length === 0) rows.push(noteRow('onlyEndings'))
  return { tool, subject, change: { operation, added, removed }, rows }
}

function operationOf({ before, after }: Preview): Operation {
  if (before === undefined) return 'create'
  return after === '' ? 'delete' : 'modify'
}
