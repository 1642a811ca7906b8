import { statSync } from 'node:fs'
import { mkdir, rmdir } from 'node:fs/promises'
import { posix } from 'node:path'
import { COMMON_ERRORS, INDEX, isUnder, KNOWLEDGE, REFERENCES } from '../store/layout.ts'
import type { Workspace } from '../store/workspace.ts'

const MAX_ERROR_PATTERNS = 15
const MAX_LINES = 250
const FIXED = [`${KNOWLEDGE}/${INDEX}`, COMMON_ERRORS, REFERENCES]
const COUNTER = /^---\r?\nmodification_count: *(.*)\r?\n---\r?\n+/

export interface Part {
  name: string
  start_line: number
}

function isIndex(path: string): boolean {
  return posix.basename(path) === INDEX
}

function isReferenceText(path: string): boolean {
  return isUnder(REFERENCES, path) && !isIndex(path)
}

function countPatterns(text: string): number {
  return text.match(/^(?:[-*+]|\d+[.)]) /gm)?.length ?? 0
}

/** The curator's changes to `knowledge/`. The user's reference text may be moved and split, never changed or lost. */
export class Wiki {
  readonly #workspace: Workspace
  readonly #mayAddErrors: boolean

  constructor(workspace: Workspace, { mayAddErrors }: { mayAddErrors: boolean }) {
    this.#workspace = workspace
    this.#mayAddErrors = mayAddErrors
  }

  async write(given: string, text: string): Promise<void> {
    const path = this.#own(given)
    if (isReferenceText(path)) throw new Error(`${path} is reference text, which you may only move or split.`)
    if (!path.endsWith('.md')) throw new Error('The wiki holds only .md files.')
    const before = this.#workspace.read(path) ?? ''
    if (path === COMMON_ERRORS) this.#checkPatterns(countPatterns(before), countPatterns(text))
    const count = (Number(COUNTER.exec(before)?.[1]) || 0) + 1
    const counted = `---\nmodification_count: ${count}\n---\n\n${text.replace(COUNTER, '')}`
    await this.#workspace.write(path, isIndex(path) || path === COMMON_ERRORS ? text : counted)
  }

  async edit(given: string, old: string, replacement: string): Promise<void> {
    const pieces = (this.#workspace.read(this.#own(given)) ?? '').split(old)
    if (old === '' || pieces.length !== 2) throw new Error(`old_string must occur exactly once in ${given}.`)
    await this.write(given, pieces.join(replacement))
  }

  async makeFolder(given: string): Promise<void> {
    await mkdir(this.#workspace.absolute(this.#own(given)), { recursive: true })
  }

  async relocate(givenFrom: string, givenTo: string): Promise<void> {
    const [from, to] = [this.#movable(givenFrom), this.#movable(givenTo)]
    if (isReferenceText(from) !== isReferenceText(to)) throw new Error(`Nothing moves into or out of ${REFERENCES}/.`)
    await this.#workspace.move(from, to)
  }

  /** Deletes a page or an empty folder. */
  async delete(given: string): Promise<void> {
    const path = this.#movable(given)
    if (statSync(this.#workspace.absolute(path)).isDirectory()) return await rmdir(this.#workspace.absolute(path))
    if (isReferenceText(path)) throw new Error(`${path} is reference text, which you may only move or split.`)
    await this.#workspace.remove(path)
  }

  /** Cuts a reference into files in a folder of the same name. Every line lands in exactly one. */
  async splitReference(given: string, parts: readonly Part[]): Promise<void> {
    const path = this.#own(given)
    const text = isReferenceText(path) && path.endsWith('.md') ? this.#workspace.read(path) : undefined
    if (text === undefined) throw new Error(`${given} is not a Markdown file in ${REFERENCES}/.`)
    const [folder, lines] = [path.slice(0, -'.md'.length), text.split(/(?<=\n)/)]
    if (this.#workspace.has(folder)) throw new Error(`${folder} already exists.`)
    checkParts(parts, lines.length)
    for (const [at, { name, start_line }] of parts.entries()) {
      const end = parts[at + 1]?.start_line ?? lines.length + 1
      await this.#workspace.write(`${folder}/${name}`, lines.slice(start_line - 1, end - 1).join(''))
    }
    await this.#workspace.remove(path)
  }

  list(given: string): string[] {
    return this.#workspace.files(this.#own(given))
  }

  /** What a health check should look at. */
  scan(): string {
    const pages = this.list(KNOWLEDGE).filter((path) => path.endsWith('.md'))
    const findings = pages.flatMap((path) => {
      const lines = this.#workspace.read(path)?.split('\n').length ?? 0
      const index = this.#workspace.read(`${posix.dirname(path)}/${INDEX}`) ?? ''
      const tracked = isIndex(path) || index.includes(posix.basename(path, '.md'))
      return [
        ...(tracked ? [] : [`- ${path} is not in its folder's ${INDEX}.`]),
        ...(lines > MAX_LINES ? [`- ${path} has ${lines} lines.`] : []),
      ]
    })
    return findings.join('\n') || 'It found nothing.'
  }

  #own(given: string): string {
    const path = this.#workspace.resolve(given)
    if (!isUnder(KNOWLEDGE, path)) throw new Error(`Denied: ${given} is outside ${KNOWLEDGE}/.`)
    return path
  }

  #movable(given: string): string {
    const path = this.#own(given)
    if (path === KNOWLEDGE || FIXED.includes(path)) throw new Error(`${path} keeps its name and place.`)
    return path
  }

  #checkPatterns(before: number, after: number): void {
    if (after <= before) return
    if (!this.#mayAddErrors) throw new Error("Only a task with a verifier's final review may add an error pattern.")
    if (after > MAX_ERROR_PATTERNS) throw new Error(`Keep at most ${MAX_ERROR_PATTERNS} patterns: merge some.`)
  }
}

function checkParts(parts: readonly Part[], lines: number): void {
  const rising = parts.every(
    ({ start_line }, at) => start_line > (parts[at - 1]?.start_line ?? 0) && start_line <= lines,
  )
  if (parts.length < 2 || parts[0]?.start_line !== 1 || !rising) {
    throw new Error(`Give two or more parts, whose start lines rise from 1 to at most ${lines}.`)
  }
  const names = new Set(parts.map(({ name }) => name).filter((name) => /^[a-z0-9-]+\.md$/.test(name) && name !== INDEX))
  if (names.size < parts.length)
    throw new Error(`Give each part its own kebab-case name ending in .md, and not ${INDEX}.`)
}
