import { isListed } from '../wildcard.ts'
import { commandsOf } from './shell-line.ts'

/** Stands for the plugin's folder in a pattern. The build writes it: see dialect/commands.go. */
const ROOT = '%PLUGIN_ROOT%'
const LONGEST_LINE = 20_000
/** Builtins that evaluate a variable's name, so that even a quoted `a[$(x)]` runs x. */
const EVALUATING = /^(?:\[{1,2}|test|printf|read|declare|typeset|local|export|readonly|let|unset|wait|getopts)$/

/** Why a shell line may not run, or undefined if each of its commands matches a pattern. `*` matches any text. */
export function whyRefused(patterns: readonly string[], root: string, line: string): string | undefined {
  if (line.length > LONGEST_LINE) return `The line has more than ${LONGEST_LINE} characters.`
  // What the author spelled out whole may have any syntax.
  if (!line.includes('*') && patterns.includes(line)) return undefined
  const commands = commandsOf(line)
  if (commands === undefined || commands.length === 0) return 'The line is not made of plain commands.'
  const rules = patterns.flatMap((pattern) => {
    const [words, ...more] = commandsOf(pattern) ?? []
    return words && more.length === 0 ? [words.map((word) => word.replaceAll(ROOT, () => root))] : []
  })
  const refused = commands.find((words) => !rules.some((rule) => matches(rule, words)))
  return refused && `\`${refused.join(' ')}\` is not allowed.`
}

function matches(rule: string[], words: string[]): boolean {
  const [program = '', ...args] = words
  // A wildcard must not turn the program into an assignment, or lead out of the folder that the pattern names.
  if (/[=*?[]|\.\./.test(program) && (program !== rule[0] || program.includes('*'))) return false
  if (EVALUATING.test(program) && args.some((word) => /[$`*?[]|^-v/.test(word))) return false
  const forms = rule.length > 1 && rule.at(-1) === '*' ? [rule, rule.slice(0, -1)] : [rule]
  // No word holds a NUL, so a quoted space cannot pass for the gap between two words.
  return isListed(
    forms.map((form) => form.join('\0')),
    words.join('\0'),
  )
}

/** Tells the model what it may run. */
export function describeRules(patterns: readonly string[], root: string): string {
  const listed = patterns.map((pattern) => `\`${pattern.replaceAll(ROOT, () => root)}\``).join(', ')
  return (
    `Your \`bash\` runs only these commands, where * is any text: ${listed}. ` +
    'You may join them with &&, ||, ; or |. Use no variables, substitutions, comments or redirections ' +
    '(but 2>&1 and >/dev/null), put other special characters in single quotes, and set `workdir` in place of cd.'
  )
}
