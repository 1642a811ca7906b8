import { quote, shellWord, wordsOf } from './quote.ts'

// The placeholders are described in generator/internal/placeholder.
const PLACEHOLDER = /\{\{gen:([a-z]+)(?:-(\d+))?(?:-([a-z]+))?(?:=([^{}]*))?\}\}/g
const BLOCK = /\{\{gen:(run|search|file)\}\}(.*?)\{\{gen:end\}\}/s

/** What placeholders stand for. */
export interface Values {
  root: string
  data: string
  workspace: string
  session: string
  effort: string
  /** By their variables. Secrets are not among them. */
  settings?: Readonly<Record<string, string>>
  /** What the user typed after the name. Nobody has typed any when the model loads a document. */
  input?: string | undefined
}

/** A piece of a document, with its placeholders: text, a shell command, or the path of a mentioned file. */
export interface Piece {
  kind: 'text' | 'run' | 'search' | 'file'
  text: string
}

/** Cuts a document up before anything is filled in, so that no value can become a shell line or a mention. */
export function piecesOf(document: string): Piece[] {
  const parts = document.split(BLOCK)
  return parts.flatMap((text, i): Piece[] => {
    if (i % 3 === 1) return []
    return [{ kind: i % 3 === 0 ? 'text' : (parts[i - 1] as Piece['kind']), text }]
  })
}

/** Fills in a document without running anything: its shell lines are left to the model. */
export function fill(document: string, values: Values): string {
  return piecesOf(document)
    .map((piece) => show(piece, values))
    .join('')
}

/** A piece as the model reads it, if it is not run. */
export function show({ kind, text }: Piece, values: Values): string {
  const filled = fillPiece(text, values)
  if (kind === 'text') return filled
  if (kind === 'file') return `@${filled}`
  return /[\n`]/.test(filled) ? `(run first)\n\`\`\`bash\n${filled}\n\`\`\`` : `(run first) \`${filled}\``
}

/** Fills in one piece, in one pass: no value is rescanned. */
export function fillPiece(text: string, values: Values): string {
  const { input } = values
  const words = wordsOf(input ?? '')
  return text.replaceAll(PLACEHOLDER, (_whole, name: string, index?: string, place?: string, spelling?: string) => {
    if (name === 'open') return '{{gen:'
    if (name === 'input') {
      if (input === undefined) return '<arguments>'
      return place === 'args' ? words.map(shellWord).join(' ') : quote(input, place, text)
    }
    if (name === 'setting') return settingIn(values, spelling ?? '', place, text)
    if (name !== 'word') return quote(values[name as 'root'] ?? '', place, text)
    const word = wordFor(words, Number(index), spelling ?? '')
    if (word !== undefined) return quote(word, place, text)
    // As in Claude Code, a missing word leaves a numbered placeholder in the text, and removes a named one.
    const stays = input === undefined || (place === undefined && /^\d$|\]$/.test(spelling ?? ''))
    return stays ? `$${spelling}` : ''
  })
}

const KEY = /^[A-Z][A-Z\d_]*=/

/** A name in capitals is given as `NAME=value` and in any order, as Codex has it, unless the input has no such word. */
function wordFor(words: string[], index: number, name: string): string | undefined {
  const key = `${name}=`
  if (!KEY.test(key) || !words.some((word) => KEY.test(word))) return words[index]
  return words.find((word) => word.startsWith(key))?.slice(key.length)
}

/** In prose, a gap would leave the model to guess. */
function settingIn({ settings }: Values, variable: string, place: string | undefined, script: string): string {
  const value = settings?.[variable] ?? ''
  return value === '' && place === undefined ? '<not set>' : quote(value, place, script)
}

export function takesInput(text: string): boolean {
  return /\{\{gen:(input|word)\b/.test(text)
}

/** Tells the model what the placeholders stand for, in a document that has no input to fill in. */
export function explainInput(document: string): string {
  const meanings = new Set<string>()
  for (const [, name, index, , spelling] of document.matchAll(PLACEHOLDER)) {
    if (name === 'input') meanings.add('`<arguments>` stands for the request that you are serving.')
    if (name === 'word') meanings.add(`\`$${spelling}\` stands for argument ${Number(index) + 1} of the request.`)
  }
  return [...meanings].join(' ')
}
