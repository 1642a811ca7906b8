/**
 * Splits at spaces, keeping a quoted phrase together, also as the value in `--name="a b"`. A quote anywhere else, such as
 * an apostrophe, is text.
 */
export function wordsOf(input: string): string[] {
  const found = input.matchAll(/([^\s"'=]+=)?(?:"((?:\\"|[^"])*)"|'([^']*)')(?=\s|$)|\S+/g)
  return Array.from(found, ([whole, name = '', double, single]) => {
    const phrase = double?.replaceAll('\\"', '"') ?? single
    return phrase === undefined ? whole : name + phrase
  })
}

const inSingleQuotes = (text: string): string => text.replaceAll("'", String.raw`'\''`)

/** One word of a shell command. It is always quoted: a bare one could be read as a keyword or an assignment. */
export const shellWord = (text: string): string => `'${inSingleQuotes(text)}'`

/**
 * Quotes text so that a shell takes it literally. `place` is one of the kinds of place that generator/internal/shell
 * names.
 */
export function quote(text: string, place: string | undefined, script: string): string {
  switch (place) {
    case undefined:
      return text
    case 'arg':
    case 'args':
      return shellWord(text)
    case 'dq':
      return text.replaceAll(/[\\"$`]/g, '\\$&')
    case 'sq':
      return inSingleQuotes(text)
    case 'doc':
      return withinHeredoc(text, script).replaceAll(/[\\$`]/g, '\\$&')
    case 'rawdoc':
      return withinHeredoc(text, script)
    default:
      if (/^[\p{L}\p{N}_.,:/@+=-]*$/u.test(text)) return text
      throw new Error('the input goes where a shell line cannot quote it; give one word without special characters')
  }
}

function withinHeredoc(text: string, script: string): string {
  const linesOf = (whole: string): string[] => whole.split('\n').map((line) => line.trim())
  const own = new Set(linesOf(script))
  const ending = linesOf(text).find((line) => line !== '' && own.has(line))
  if (ending === undefined) return text
  throw new Error(`the input has the line "${ending}", which could end a shell line's here-document`)
}
