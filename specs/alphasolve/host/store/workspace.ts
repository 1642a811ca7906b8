import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { join, posix, resolve } from 'node:path'
import { codeOf, pathInside, realPath, reasonOf, writeAtomic } from 'dshgen/host'
import { Refusal } from '../refusal.ts'
import { isUnder } from './layout.ts'

/** The format of every JSON record that this port stores. */
const VERSION = 1

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex')
}

/** A session's folder. Its methods take relative paths. */
export class Workspace {
  readonly root: string

  constructor(folder: string) {
    this.root = realPath(folder)
  }

  absolute(path: string): string {
    return join(this.root, path)
  }

  /**
   * The workspace's path for one that a model gave, once links are followed. It must stay inside.
   * It may be absolute, as DSH's file tools print paths that way.
   */
  resolve(given: string, cwd = this.root): string {
    // After a link, ".." leads to one place by the path's text and to another on disk.
    if (given.split(/[\\/]/).includes('..')) throw new Error(`Give ${given} without "..".`)
    const path = pathInside(this.root, resolve(cwd, given))
    if (path === undefined) throw new Error(`${given} leads out of the workspace.`)
    return path
  }

  has(path: string): boolean {
    return existsSync(this.absolute(path))
  }

  read(path: string): string | undefined {
    return this.has(path) ? readFileSync(this.absolute(path), 'utf8') : undefined
  }

  /** The regular files below a folder, sorted. Links are not followed. */
  files(folder: string): string[] {
    if (!this.has(folder)) return []
    return readdirSync(this.absolute(folder), { withFileTypes: true })
      .flatMap((entry) => {
        const path = posix.join(folder, entry.name)
        if (entry.isDirectory()) return this.files(path)
        return entry.isFile() ? [path] : []
      })
      .sort()
  }

  async write(path: string, text: string): Promise<void> {
    await writeAtomic(this.absolute(path), text)
  }

  /** Creates a file atomically. It returns false, and changes nothing, if the file exists. */
  async create(path: string, text: string): Promise<boolean> {
    try {
      await writeAtomic(this.absolute(path), text, { exclusive: true })
      return true
    } catch (error) {
      if (codeOf(error) === 'EEXIST') return false
      throw error
    }
  }

  /** Moves a file or folder to a free name in a folder that exists. */
  async move(from: string, to: string): Promise<void> {
    if (!this.has(from)) throw new Error(`${from} does not exist.`)
    if (this.has(to)) throw new Error(`${to} already exists.`)
    if (isUnder(from, to)) throw new Error(`${from} cannot move into itself.`)
    if (!this.has(posix.dirname(to))) throw new Error(`Create the folder ${posix.dirname(to)} first.`)
    await rename(this.absolute(from), this.absolute(to))
  }

  async remove(path: string): Promise<void> {
    await rm(this.absolute(path), { recursive: true, force: true })
  }

  readRecord<T extends object>(path: string): T | undefined {
    try {
      const text = this.read(path)
      if (text === undefined) return undefined
      const { version, ...record } = JSON.parse(text) as { version?: unknown }
      if (version !== VERSION) throw new Error(`its format is ${version}, and this release reads ${VERSION}`)
      return record as T
    } catch (error) {
      throw new Refusal('state_unreadable', `Cannot read ${path}: ${reasonOf(error)}. Mend it or move it away.`)
    }
  }

  readRecords<T extends object>(folder: string): T[] {
    return this.files(folder).flatMap((path) => (path.endsWith('.json') ? (this.readRecord<T>(path) ?? []) : []))
  }

  writeRecord(path: string, record: object): Promise<void> {
    return this.write(path, `${JSON.stringify({ version: VERSION, ...record })}\n`)
  }
}
