import type { Dirent } from 'node:fs'
import { readdirSync } from 'node:fs'
import { join, relative, resolve, sep } from 'node:path'
import type { PermissionData, PermissionFileData } from '../../data.gen.ts'
import { expandHome } from '../data.ts'
import { realPath } from '../paths.ts'
import { isListed } from '../wildcard.ts'
import type { Effects } from './effects.ts'
import { isSpelledIn } from './shell-effects.ts'
import type { Sweep } from './sweeps.ts'

/** DSH waits while a folder is listed, so a walk gives up after this many entries. */
const LONGEST_WALK = 200_000

/** Where a rule's relative paths start. */
export interface Folders {
  project: string
  current: string
}

/** The first rule that a call breaks. `names` are the spellings of its tool. */
export function brokenRule(
  rules: readonly PermissionData[],
  names: string[],
  { reads, writes, sweeps, commands, lines, hosts }: Effects,
  folders: Folders,
): PermissionData | undefined {
  return rules.find(({ tools, command, domain, files }) => {
    if (tools) return names.some((name) => isListed(tools, name))
    if (command) {
      const patterns = [command, command.replace(/ \*$/, '')]
      return commands.some((one) => isListed(patterns, one)) || patterns.some((one) => isSpelledIn(lines, one))
    }
    if (domain) return hosts.some((host) => isListed([domain], host))
    if (!files) return false
    if ((files.writesOnly ? writes : [...reads, ...writes]).some((path) => covers(files, path, folders))) return true
    return !files.writesOnly && sweeps.some((sweep) => reaches(sweep, files, folders))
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
    { reads: [resolve(folders.current, path)], writes: [], sweeps: [], commands: [], lines: [], hosts: [] },
    folders,
  )
}

/** A link counts both as itself and as its target. Case is ignored everywhere, as some file systems ignore it. */
function covers(files: PermissionFileData, path: string, folders: Folders): boolean {
  const matcher = new RegExp(files.pattern, 'is')
  const paths = readingsOf(path)
  return startsOf(files, folders).some((start) => paths.some((one) => matchesBelow(start, matcher, one)))
}

/** Whether a walk meets a file that the rule covers. One that is too long to follow counts as meeting one. */
function reaches({ folder, skips }: Sweep, files: PermissionFileData, folders: Folders): boolean {
  const matcher = new RegExp(files.pattern, 'is')
  const starts = startsOf(files, folders)
  const pending = readingsOf(folder).slice(-1)
  let seen = 0
  for (const dir of pending) {
    if (!starts.some((start) => wayDown(start, dir) !== undefined || wayDown(dir, start) !== undefined)) continue
    const above = starts.flatMap((start) => wayDown(start, dir) ?? [])
    for (const entry of entriesOf(dir)) {
      if (++seen > LONGEST_WALK) return true
      if (skips(entry.name, entry.isDirectory())) continue
      if (entry.isDirectory()) pending.push(join(dir, entry.name))
      else if (above.some((way) => matcher.test(way ? `${way}/${entry.name}` : entry.name))) return true
      else if (entry.isSymbolicLink() && covers(files, join(dir, entry.name), folders)) return true
    }
  }
  return false
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return [] // It is a file, or a folder that no tool can list either.
  }
}

/** The folders from which a rule's pattern counts. */
function startsOf({ folder, rooted }: PermissionFileData, { project, current }: Folders): string[] {
  const starts = /^~(?:\/|$)/.test(folder)
    ? [expandHome(folder)]
    : (rooted ? [project] : [project, current]).map((start) => resolve(start, folder))
  return [...new Set(starts.flatMap(readingsOf))]
}

function matchesBelow(start: string, matcher: RegExp, path: string): boolean {
  const way = wayDown(start, path)
  return way !== undefined && matcher.test(way)
}

/** The way from a folder to a path, with forward slashes, if the path is in it. */
function wayDown(folder: string, path: string): string | undefined {
  const way = relative(folder.toLowerCase(), path.toLowerCase()).split(sep).join('/')
  return /^\.\.(?:\/|$)/.test(way) ? undefined : way
}

function readingsOf(path: string): string[] {
  try {
    return [...new Set([path, realPath(path)])]
  } catch {
    return [path] // What the system cannot resolve, no tool can open.
  }
}
