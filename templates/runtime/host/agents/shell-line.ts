// Reads a part of bash's grammar that is small enough to be sure of: commands of literal words, chained or piped.
// A line with anything else in it is not understood, and so is never allowed.

const TOKEN = new RegExp(
  [
    String.raw`(?<blank>[ \t]+)`,
    String.raw`(?<separator>&&|\|\||[|;\n])`,
    // These two redirections write to no file.
    String.raw`(?<discard>(?:2>&1|[12]?>[ \t]*/dev/null)(?=$|[ \t\n;|]|&&))`,
    String.raw`(?<word>(?:[\p{L}\p{M}\p{N}_@%+=:,./^~*?\[\]\-]|'[^']*'|"(?:[^"\\$\x60]|\\[^\n])*"|\\[^\n])+)`,
  ].join('|'),
  'uy',
)
const QUOTED = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gsu
const CONTROL = /[^\P{Cc}\t\n]/u

/** The words of each command of a line, without their quotes, or undefined if the line is not understood. */
export function commandsOf(line: string): string[][] | undefined {
  if (CONTROL.test(line)) return undefined
  const commands: string[][] = [[]]
  for (let at = 0; at < line.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at
    const token = TOKEN.exec(line)?.groups
    if (token === undefined) return undefined
    if (token.separator !== undefined) commands.push([])
    if (token.word === undefined) continue
    // In `3>/dev/null`, bash would not take the 3 for a word.
    if (line[TOKEN.lastIndex] === '>') return undefined
    commands.at(-1)?.push(unquote(token.word))
  }
  return commands.filter((words) => words.length > 0)
}

export function unquote(word: string): string {
  return word.replaceAll(
    QUOTED,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? escaped ?? double?.replaceAll(/\\(["\\$`])/g, '$1') ?? '',
  )
}
