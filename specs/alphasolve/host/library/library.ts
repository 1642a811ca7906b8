import { mkdir } from 'node:fs/promises'
import { posix } from 'node:path'
import { INDEX, isUnder, VERIFIED } from '../store/layout.ts'
import { Serial } from '../store/serial.ts'
import type { Workspace } from '../store/workspace.ts'
import { recite } from './proposition.ts'

export function pathOfKey(key: string): string {
  return `${VERIFIED}/${key}.md`
}

function keyOfPath(path: string): string {
  return path.slice(VERIFIED.length + 1).replace(/\.md$/, '')
}

/** The verified propositions. */
export class Library {
  /** Every change runs through this, so that a promotion never sees a half-done move. */
  readonly changes = new Serial()
  readonly #workspace: Workspace
  /** Old key to new, for candidates that were written before a move. */
  readonly #moved = new Map<string, string>()

  constructor(workspace: Workspace) {
    this.#workspace = workspace
  }

  /** Every proposition's text, by key. A citation can name nothing else, so none can escape the folder. */
  read(): Map<string, string> {
    return new Map(this.#paths().map((path) => [keyOfPath(path), this.#workspace.read(path) ?? '']))
  }

  /** `name`, or `name-2` and so on if that is taken or was once cited. */
  freeKey(name: string): string {
    const isTaken = (key: string): boolean => this.#workspace.has(pathOfKey(key)) || this.#moved.has(key)
    let key = name
    for (let count = 2; isTaken(key); count++) key = `${name}-${count}`
    return key
  }

  /** A candidate whose citations follow the moves made since it was written. */
  updated(text: string): string {
    return recite(text, (key) => this.#moved.get(key) ?? key)
  }

  async makeFolder(given: string): Promise<string> {
    const path = this.#own(given)
    await mkdir(this.#workspace.absolute(path), { recursive: true })
    return path
  }

  /** Moves or renames a proposition or a folder, and rewrites the citations of all that moved. */
  relocate(givenFrom: string, givenTo: string): Promise<{ path: string; rewritten: string[] }> {
    return this.changes.run(async () => {
      const [from, to] = [this.#own(givenFrom), this.#own(givenTo)]
      if (from.endsWith('.md') !== to.endsWith('.md')) throw new Error('Propositions end in .md, and folders do not.')
      const moving = this.#paths().filter((path) => isUnder(from, path))
      const moves = new Map(moving.map((path) => [keyOfPath(path), keyOfPath(to + path.slice(from.length))]))
      await this.#workspace.move(from, to)
      this.#remember(moves)
      return { path: to, rewritten: await this.#reciteAll(moves) }
    })
  }

  #paths(): string[] {
    return this.#workspace.files(VERIFIED).filter((path) => path.endsWith('.md') && posix.basename(path) !== INDEX)
  }

  #own(given: string): string {
    const path = this.#workspace.resolve(given)
    if (!path.startsWith(`${VERIFIED}/`)) throw new Error(`${given} is not inside ${VERIFIED}/.`)
    if (posix.basename(path).toLowerCase() === INDEX) throw new Error(`${INDEX} keeps its name and place.`)
    if (/[{}\\]|\s$/.test(path)) throw new Error(`${given} could not be cited; use letters, digits and hyphens.`)
    return path
  }

  #remember(moves: Map<string, string>): void {
    for (const [old, current] of this.#moved) this.#moved.set(old, moves.get(current) ?? current)
    for (const [old, current] of moves) this.#moved.set(old, current)
    for (const current of moves.values()) this.#moved.delete(current)
  }

  async #reciteAll(moves: Map<string, string>): Promise<string[]> {
    const rewritten: string[] = []
    for (const path of this.#workspace.files(VERIFIED).filter((file) => file.endsWith('.md'))) {
      const before = this.#workspace.read(path) ?? ''
      const after = recite(before, (key) => moves.get(key) ?? key)
      if (after === before) continue
      await this.#workspace.write(path, after)
      rewritten.push(path)
    }
    return rewritten
  }
}
