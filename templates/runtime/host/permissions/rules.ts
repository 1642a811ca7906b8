import { relative, resolve, sep } from 'node:path'
import type { PermissionData, PermissionFileData } from '../../data.gen.ts'
import { expandHome } from '../data.ts'
import { realPath } from '../paths.ts'
import { isListed } from '../wildcard.ts'
import type { Effects } from './effects.ts'

/** Where a rule's relative paths start. */
export interface Folders {
  project: string
  current: string
}

/** The first rule that a call breaks. `names` are the spellings of its tool. */
export function brokenRule(
  rules: readonly PermissionData[],
  names: string[],
  { reads, writes, commands, hosts }: Effects,
  folders: Folders,
): PermissionData | undefined {
  return rules.find(({ tools, command, domain, files }) => {
    if (tools) return names.some((name) => isListed(tools, name))
    if (command) return commands.some((line) => isListed([command, command.replace(/ \*$/, '')], line))
    if (domain) return hosts.some((host) => isListed([domain], host))
    return files && (files.writesOnly ? writes : [...reads, ...writes]).some((path) => covers(files, path, folders))
  })
}

/** The first rule against reading a path, which may be relative. */
export function ruleForReading(
  rules: readonly PermissionData[],
  path: string,
  folders: Folders,
): PermissionData | undefined {
  return brokenRule(
    rules,
    [],
    { reads: [resolve(folders.current, path)], writes: [], commands: [], hosts: [] },
    folders,
  )
}

/** A link counts both as itself and as its target. Case is ignored everywhere, as some file systems ignore it. */
function covers({ folder, rooted, pattern }: PermissionFileData, path: string, { project, current }: Folders): boolean {
  const starts = /^~(?:\/|$)/.test(folder)
    ? [expandHome(folder)]
    : [...new Set(rooted ? [project] : [project, current])].map((start) => resolve(start, folder))
  const matcher = new RegExp(pattern, 'is')
  const paths = readingsOf(path)
  return starts.flatMap(readingsOf).some((start) =>
    paths.some((one) => {
      const way = relative(start.toLowerCase(), one.toLowerCase()).split(sep).join('/')
      return !/^\.\.(?:\/|$)/.test(way) && matcher.test(way)
    }),
  )
}

function readingsOf(path: string): string[] {
  try {
    return [...new Set([path, realPath(path)])]
  } catch {
    return [path] // What the system cannot resolve, no tool can open.
  }
}
