import { possiblePaths } from '../../seams/file-paths.ts'
import { type ServerTool, spellingsOf } from '../../seams/server-tools.ts'
import { expandHome } from '../data.ts'
import type { Fields } from '../json.ts'
import { writeTargets } from '../write-targets.ts'
import type { Call, CallView, FormName, HooksData } from './types.ts'

/** A call under each name that upstream has for its tool, the usual one first. */
export type Spellings = [CallView, ...CallView[]]

/** Converts a DSH call as upstream's calls: one, or one for each query or patched file. */
export function viewsOf(data: HooksData, form: FormName, call: Call, cwd: string): Spellings[] {
  const calls = restate(data, call).flatMap((restated) => withAbsolutePath(restated, cwd))
  const { origin } = call
  const server = origin && { name: origin.server, ...data.endpoints?.[origin.server], tool: origin.tool }
  return calls.map(([tool, input]) => {
    const view = (name: string): CallView => ({ id: call.id, tool, name, input, server })
    const [first = tool, ...others] = origin ? serverNames(data, origin) : (data.tools[form]?.[tool] ?? [])
    return [view(first), ...others.map(view)]
  })
}

/** Paths are made absolute, so that another spelling of the same path cannot get past a guard. */
function withAbsolutePath([tool, input]: Restated, cwd: string): Restated[] {
  const { file_path: path } = input
  if (typeof path !== 'string') return [[tool, input]]
  const paths = /^~(?:$|[\\/])/.test(path) ? [expandHome(path)] : possiblePaths(cwd, path)
  return paths.map((file_path) => [tool, { ...input, file_path }])
}

function serverNames({ servers, otherServers }: HooksData, origin: ServerTool): string[] {
  const own = servers.find(({ dsh }) => dsh === `mcp__${origin.server}__`)
  const prefixes = own?.upstream ?? otherServers.map((pattern) => pattern.replace('{server}', origin.server))
  return prefixes.flatMap((prefix) => spellingsOf(origin).map((tool) => prefix + tool))
}

type Restated = [tool: string, input: Fields]

function restate({ documents, tools }: HooksData, { name, args }: Call): Restated[] {
  const upstreamName = (document: unknown): unknown => documents[String(document)]?.[0] ?? document
  switch (name) {
    case 'bash':
    case 'pwsh':
      return [[name, { ...args, timeout: args.timeoutMs }]]
    case 'grep':
      return [[name, { ...args, glob: args.include }]]
    case 'skill':
      return [[name, { ...args, skill: upstreamName(args.name) }]]
    case 'subagent':
    case 'subagent_fork':
      return [[name, { ...args, subagent_type: 'general-purpose' }]]
    case 'web_search':
      return [args.queries].flat().map((query) => [name, { query }])
    case 'str_replace_editor':
      return [restateEditor(args)]
    case 'apply_patch':
      return restatePatch(args)
    default: {
      const delegates =
        name.endsWith('_agent') && 'agent' in args && Object.values(tools).some((table) => name in table)
      return [[name, delegates ? { ...args, description: args.agent, subagent_type: upstreamName(args.agent) } : args]]
    }
  }
}

function restateEditor({ command, path, file_text, old_str = '', new_str = '' }: Fields): Restated {
  if (command === 'view') return ['read', { file_path: path }]
  if (command === 'create') return ['write', { file_path: path, content: file_text }]
  return ['edit', { file_path: path, old_string: old_str, new_string: new_str }]
}

const ADDED_FILE = /^\s*\*\*\* Add File:[ \t]*(.+?)[ \t]*\r?\n((?:\+.*\r?\n)*)/gm

/** A new file is a write, so that a guard of writes sees it. Any other change is an edit, with the whole patch. */
function restatePatch(args: Fields): Restated[] {
  const patch = String(args.input)
  const added = new Map(
    Array.from(patch.matchAll(ADDED_FILE), ([, path, lines]) => [path, lines?.replace(/^\+/gm, '')]),
  )
  return writeTargets('apply_patch', args).map((path) =>
    added.has(path)
      ? ['write', { file_path: path, content: added.get(path) }]
      : ['edit', { file_path: path, old_string: '', new_string: patch }],
  )
}

export function isShell(call: CallView | undefined): boolean {
  return call?.tool === 'bash' || call?.tool === 'pwsh'
}
