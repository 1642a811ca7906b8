// The placeholders are named in generator/internal/placeholder.
const PLACEHOLDER = /\{\{gen:(root|root-dq|root-sq|input|open|word-\d+)\}\}/g

/** Fills in the install path and the user's input, in one pass: neither is rescanned. */
export function fill(text: string, root: string, input = ''): string {
  return text.replaceAll(PLACEHOLDER, (_mark, name: string) => {
    switch (name) {
      case 'root':
        return root
      case 'root-dq':
        return root.replaceAll(/[\\"$`]/g, '\\$&')
      case 'root-sq':
        return root.replaceAll("'", String.raw`'\''`)
      case 'input':
        return input
      case 'open':
        return '{{gen:'
      default:
        return words(input)[Number(name.slice('word-'.length))] ?? ''
    }
  })
}

/** A command's prompt. Input that the text does not place whole is appended, so that none is lost. */
export function fillPrompt(text: string, root: string, input: string): string {
  const prompt = fill(text, root, input)
  if (input === '' || text.includes('{{gen:input}}')) return prompt
  return `${prompt.trimEnd()}\n\n## User request\n\n${input}`
}

/** Splits at spaces, keeping a quoted phrase together. An apostrophe inside a word is no quote. */
function words(input: string): string[] {
  const found = input.matchAll(/"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$)|\S+/g)
  return Array.from(found, ([whole, double, single]) => double ?? single ?? whole)
}
