import { existsSync, readlinkSync, realpathSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'

/** The code of a system error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined
}

/** Where a write to `path` would land: every link is followed, though the file need not exist yet. */
export function realPath(path: string): string {
  const absolute = resolve(path)
  try {
    return realpathSync.native(absolute)
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || dirname(absolute) === absolute) throw error
  }
  const parent = realPath(dirname(absolute))
  const entry = join(parent, basename(absolute))
  const target = linkTarget(entry)
  return target === undefined ? entry : realPath(resolve(parent, target))
}

function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path)
  } catch {
    return undefined
  }
}

/** The real path from `folder` to `path`, with forward slashes, or undefined if `path` really lies elsewhere. */
export function pathInside(folder: string, path: string): string | undefined {
  const way = relative(realPath(folder), realPath(path))
  return way === '..' || way.startsWith(`..${sep}`) || isAbsolute(way) ? undefined : way.split(sep).join('/')
}

/** Whether `path` really is `folder` or lies below it. */
export function isInside(folder: string, path: string): boolean {
  return pathInside(folder, path) !== undefined
}

/** Gives a finished folder its name, unless another DSH that started at the same time was first. */
export async function moveUnlessTaken(folder: string, name: string): Promise<void> {
  try {
    await rename(folder, name)
  } catch (error) {
    if (!existsSync(name)) throw error
  }
}
