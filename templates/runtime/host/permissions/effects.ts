import { resolve } from 'node:path'
import { possiblePaths } from '../../seams/file-paths.ts'
import { expandHome } from '../data.ts'
import type { Fields } from '../json.ts'
import { WRITE_TOOLS, writeTargets } from '../write-targets.ts'
import { shellEffects } from './shell-effects.ts'
import type { Sweep } from './sweeps.ts'

/** What a tool call is seen to touch. Paths are absolute. */
export interface Effects {
  reads: string[]
  writes: string[]
  /** Folders whose files it reads. */
  sweeps: Sweep[]
  /** Simple commands, as words with a space between them. */
  commands: string[]
  /** Whole shell lines, and those inside them, with their quotes, pipes and redirections. */
  lines: string[]
  hosts: string[]
}

const SHELL_TOOLS = ['bash', 'pwsh', 'terminal_open', 'terminal_send']
/** The names that DSH's tools, and most MCP servers, give to an argument that holds paths. */
const PATH_ARGUMENT = /^(?:(?:file|relative|absolute)?_?paths?|files?|file_?name|source|destination)$/i

export function effectsOf(tool: string, args: Fields, current: string): Effects {
  if (SHELL_TOOLS.includes(tool)) {
    const line = [args.command, args.text, args.input].filter((text) => typeof text === 'string').join('\n')
    return shellEffects(line, resolve(current, typeof args.workdir === 'string' ? args.workdir : '.'))
  }
  const absolute = (path: string): string[] => {
    const given = path.startsWith('~/') ? [path, expandHome(path)] : [path]
    return given.flatMap((one) => possiblePaths(current, one))
  }
  const named = pathsIn(args).flatMap(absolute)
  // Only its name tells that a server's tool writes, or searches the files of a folder.
  const searched = /^mcp__.*__.*(?:grep|search)/i.test(tool) ? named : []
  const serverWrites = /^mcp__.*__.*(?:write|edit|create|move|delete|replace)/i.test(tool) ? named : []
  return {
    reads: named,
    writes: WRITE_TOOLS.includes(tool) ? writeTargets(tool, args).flatMap(absolute) : serverWrites,
    sweeps: searched.map((folder) => ({ folder, skips: () => false })),
    commands: [],
    lines: [],
    hosts: tool === 'web_fetch' ? [URL.parse(String(args.url))?.hostname.replace(/\.$/, '') ?? ''] : [],
  }
}

function pathsIn(value: unknown, isPath = false): string[] {
  if (typeof value === 'string') return isPath ? [value] : []
  if (Array.isArray(value)) return value.flatMap((item) => pathsIn(item, isPath))
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, member]) => pathsIn(member, PATH_ARGUMENT.test(key)))
}
