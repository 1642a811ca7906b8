/** What chains, redirects or substitutes in a shell. Quotes are not read: a quoted `;` is asked about too. */
const SHELL_SYNTAX = /[;&|<>`$(){}\\!]|[^\P{Cc}\t]/u

/** Whether the command is an entry of the list, or one plain command that starts with an entry's words. */
export function isAllowed(command: string, entries: readonly string[]): boolean {
  if (entries.includes(command)) return true
  if (SHELL_SYNTAX.test(command)) return false
  const words = wordsOf(command)
  return entries.map(wordsOf).some((start) => start.length > 0 && start.every((word, index) => word === words[index]))
}

/** Only spaces and tabs separate words: a shell treats any other white space as part of a word. */
function wordsOf(text: string): string[] {
  return text.match(/[^ \t]+/g) ?? []
}
