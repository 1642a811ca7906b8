// Finds what a shell line visibly does. It reads any line, and errs towards seeing more. What a program does by
// itself, and what a variable holds, it cannot see.

import { existsSync, globSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, resolve } from 'node:path'
import { unquote } from '../agents/shell-line.ts'
import { sourceOf } from '../wildcard.ts'
import type { Effects } from './effects.ts'
import type { Piping } from './sweeps.ts'
import { sweepOf } from './sweeps.ts'

const TOKEN =
  /(?<comment>#[^\n]*)|(?<duplicate>\d*[<>]&[\d-]+)|(?<redirect>&>>?|\d*>[>|&]?|<+)|(?<separator>[;&|()`\n])|(?<word>(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^\s;&|()`<>])+)/gs
/** The body of a here-document is data, unless a shell reads it. */
const HERE_DOCUMENT = /^(.*(?<!<)<<-?\s*(['"]?)(\w+)\2.*)\n(?:.*\n)*?\s*\3$/gm
const SHELL = /^(?:(?:ba|da|z|k)?sh|eval)$/
/** Words that come before the program. */
const PREAMBLE = /^(?:\w+=.*|if|then|elif|else|while|until|do|[!{])$/s
/** Programs that run the rest of their words, after options of their own. */
const WRAPPER = /^(?:sudo|doas|env|command|builtin|exec|nohup|nice|stdbuf|time|timeout|watch|xargs|find)$/
/** Programs that open none of the files that they name. */
const OPENS_NOTHING = /^(?:echo|printf|test|\[{1,2}|ls|stat|touch|mkdir)$/
/** Options that name a file in order to leave it alone. */
const EXCLUDE = /^--exclude(?:-dir)?$/
const WRITES_ALL = /^(?:tee|rm|rmdir|mv|touch|mkdir|truncate|chmod|chown|shred|unlink)$/
const WRITES_LAST = /^(?:cp|ln|install|rsync)$/

export function shellEffects(line: string, folder: string): Effects {
  const effects: Effects = { reads: [], writes: [], sweeps: [], commands: [], lines: [], hosts: [] }
  readLine(line, [folder], effects)
  return effects
}

/**
 * Whether one of the lines has the commands of a pattern such as `curl * | sh`. A simple command cannot match that, as its
 * quotes, redirections and leading words are gone.
 */
export function isSpelledIn(lines: string[], pattern: string): boolean {
  if (!/[;&|()`<>'"\\\n#]|\s\s/.test(pattern) && !PREAMBLE.test(pattern.split(' ')[0] ?? '')) return false
  const whole = new RegExp(`(?:^|[;&|(\`\\n] )${sourceOf(evenlySpaced(pattern))}(?: [;&|)\`\\n#]|$)`, 's')
  return lines.some((line) => whole.test(line))
}

function evenlySpaced(code: string): string {
  return (code.match(TOKEN) ?? []).join(' ')
}

/** `folders` holds every folder that the line has entered so far, as a `cd` may fail or end with its subshell. */
function readLine(line: string, folders: string[], effects: Effects): void {
  const code = line
    .replaceAll('\\\n', '')
    .replaceAll(HERE_DOCUMENT, (whole, first: string) => (/\b(?:ba|da|z|k)?sh\b(?!\S)/.test(first) ? whole : first))
  const piping: Piping = { readsPipe: false, hasXargs: /\bxargs\b/.test(code) }
  effects.lines.push(evenlySpaced(code))
  let words: string[] = []
  let redirected: string[] | undefined
  for (const { groups: token = {} } of `${code}\n`.matchAll(TOKEN)) {
    const { word, redirect, separator } = token
    if (redirect) redirected = redirect.includes('>') ? effects.writes : effects.reads
    if (separator) {
      readCommand(words, folders, effects, piping)
      // The second bar of || ends an empty command.
      piping.readsPipe = separator === '|' && words.length > 0
      words = []
    }
    if (word === undefined) continue
    const substitution = /"(?:\\.|[^"\\])*?(?:\$\(|`)(.*)[)`]/s.exec(word)?.[1]
    if (substitution) readLine(substitution, folders, effects)
    if (redirected) redirected.push(...pathsOf(word, folders))
    else words.push(word)
    redirected = undefined
  }
}

function readCommand(quoted: string[], folders: string[], effects: Effects, piping: Piping): void {
  const start = quoted.findIndex((word) => !PREAMBLE.test(word))
  if (start < 0) return
  const words = quoted.slice(start)
  const isWrapped = WRAPPER.test(basename(unquote(words[0] ?? '')))
  // A wrapper's options are not known, so any later word may be the program.
  for (const i of isWrapped ? words.slice(0, 32).keys() : [0]) readProgram(words.slice(i), folders, effects, piping)
}

function readProgram([first = '', ...quoted]: string[], folders: string[], effects: Effects, piping: Piping): void {
  const [path, args] = [unquote(first), quoted.map(unquote)]
  const program = basename(path)
  effects.commands.push([path, ...args].join(' '), [program, ...args].join(' '))
  if (SHELL.test(program)) readLine(args.filter((arg) => !/^-\w+$/.test(arg)).join(' '), folders, effects)

  const isExcluded = (i: number): boolean =>
    EXCLUDE.test(args[i]?.split('=')[0] ?? '') || EXCLUDE.test(args[i - 1] ?? '')
  const operands = quoted.map((word, i) => (isExcluded(i) ? [] : pathsOf(word, folders)))
  if (!OPENS_NOTHING.test(program)) effects.reads.push(...operands.flat().filter((one) => existsSync(one)))
  const sweep = sweepOf(program, args, piping)
  if (sweep) {
    const given = sweep.operands.flatMap((i) => operands[i] ?? [])
    // An operand that names nothing may be the value of an option that is not known here.
    const isImplied = sweep.defaultsToCurrent && !given.some((one) => existsSync(one))
    effects.sweeps.push(...(isImplied ? folders : given).map((folder) => ({ folder, skips: sweep.skips })))
  }
  const editsInPlace = /^(?:sed|perl)$/.test(program) && args.some((arg) => /^-\w*i|^--in-place/.test(arg))
  if (WRITES_ALL.test(program) || editsInPlace) effects.writes.push(...operands.flat())
  if (WRITES_LAST.test(program)) effects.writes.push(...(operands.at(-1) ?? []))
  if (program === 'cd' || program === 'pushd') {
    const entered = (operands.at(-1) ?? [homedir()]).filter((one) => existsSync(one) && !folders.includes(one))
    folders.push(...entered)
  }
}

/** The paths that a word may name: itself, what follows a sign as in `--file=a` or `HEAD:a`, and what it expands to. */
function pathsOf(word: string, folders: string[]): string[] {
  const text = unquote(word)
  const names = [...new Set([text, text.replace(/^.*[=:@]/s, '')])].map((name) =>
    name.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, () => homedir()).replace(/^\$(?:PWD|\{PWD\})(?=\/)/, '.'),
  )
  const expands = /[*?[{]/.test(word.replaceAll(/\\.|'[^']*'|"[^"]*"/gs, ''))
  return folders.flatMap((cwd) =>
    names
      // As in bash by default, ** does not go down into folders.
      .flatMap((name) => [name, ...(expands ? globSync(name.replaceAll(/\*{2,}/g, '*'), { cwd }) : [])])
      .map((name) => resolve(cwd, name)),
  )
}
