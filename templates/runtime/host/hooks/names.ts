import type { HooksData } from './types.ts'

/** A hook's output stays in the conversation, so a runaway one must not fill it. */
const MOST_CHARACTERS = 40_000

/** Gives a function that fits a hook's text for the model: upstream's names become DSH's, in one pass. */
export function textAdapter({ names, servers }: Pick<HooksData, 'names' | 'servers'>): (text: string) => string {
  // A prefix such as Cursor's `MCP:` does not tell which server is meant.
  const prefixes = servers.flatMap(({ dsh, upstream }) =>
    upstream.filter((prefix) => prefix.endsWith('_')).map((prefix) => [prefix, dsh] as const),
  )
  const replacements = new Map([...Object.entries(names), ...prefixes])
  const choices = [...replacements.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replaceAll(/[^\w\s]/g, '\\$&') + (name in names ? '(?![\\w-])' : ''))
  const pattern = new RegExp(`(?<![\\w-])(?:${choices.join('|') || '(?!)'})`, 'g')
  return (text) => {
    const adapted = text.trim().replaceAll(pattern, (name) => replacements.get(name) ?? name)
    if (adapted.length <= MOST_CHARACTERS) return adapted
    return `${adapted.slice(0, MOST_CHARACTERS)}\n[${adapted.length - MOST_CHARACTERS} more characters were cut]`
  }
}
