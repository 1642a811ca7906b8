// Finds the folders whose files a well-known program opens, though its command line names none of those files.

import { matchesGlob } from 'node:path'

/** A program's walk through a folder. */
export interface Sweep {
  folder: string
  /** Whether it passes over a file or folder of this name. */
  skips(name: string, isFolder: boolean): boolean
}

/** The walks that a command line asks for. */
export interface SweepOfArguments extends Pick<Sweep, 'skips'> {
  /** Whether it takes the current folder when it is given no path. */
  defaultsToCurrent: boolean
  /** The indexes of the arguments that name what it walks. */
  operands: number[]
}

const GREP_VALUE =
  /^(?:-\w*[ABCDdefm]|--(?:regexp|file|include|exclude|exclude-dir|max-count|(?:after-|before-)?context))$/
const RG_VALUE =
  /^(?:-\w*[ABCEefgjMmrTt]|--(?:regexp|file|i?glob|type|type-not|replace|max-count|(?:after-|before-)?context))$/
const GIVES_PATTERN = /^(?:-[A-Za-z]*[ef]|--(?:regexp|file)(?:=|$))/

/** How a command is joined to the others of its line. */
export interface Piping {
  readsPipe: boolean
  /** The line may hand what `find` lists to another program. */
  hasXargs: boolean
}

export function sweepOf(program: string, args: string[], piping: Piping): SweepOfArguments | undefined {
  const has = (flag: RegExp): boolean => args.some((arg) => flag.test(arg))
  const copied = (operands: number[]): SweepOfArguments => ({ operands, defaultsToCurrent: false, skips: () => false })
  switch (program) {
    case 'grep':
    case 'egrep':
    case 'fgrep':
    case 'rgrep':
      return program === 'rgrep' || has(/^(?:-[A-Za-z]*[rR]|--(?:dereference-)?recursive$|(?:--directories=)?recurse$)/)
        ? searched(args, GREP_VALUE, grepFilter(args))
        : undefined
    case 'rg':
    case 'ag':
      if (has(/^--files$/)) return undefined
      return { ...searched(args, RG_VALUE, rgFilter(args)), defaultsToCurrent: !piping.readsPipe || piping.hasXargs }
    case 'ack':
      return searched(args, GREP_VALUE, () => false)
    case 'find':
      return piping.hasXargs || has(/^-(?:exec|ok)(?:dir)?$/) ? found(args) : undefined
    case 'diff':
      return copied(operandsOf(args))
    case 'zip':
      return has(/^(?:-\w*r|--recurse-paths$)/) ? copied(operandsOf(args)) : undefined
    case 'tar':
      return /^-?[A-Za-z]*c/.test(args[0] ?? '') || has(/^(?:-c|--create)/) ? copied(operandsOf(args)) : undefined
    case 'cp':
    case 'scp':
    case 'rsync':
      return has(/^(?:-\w*[arR]|--recursive$|--archive$)/) ? copied(operandsOf(args).slice(0, -1)) : undefined
    default:
      return undefined
  }
}

function operandsOf(args: string[], takesValue?: RegExp): number[] {
  return [...args.keys()].filter((i) => !args[i]?.startsWith('-') && !takesValue?.test(args[i - 1] ?? ''))
}

/** The first operand of a search is its pattern, unless an option gives that. */
function searched(args: string[], takesValue: RegExp, skips: Sweep['skips']): SweepOfArguments {
  const first = args.some((arg) => GIVES_PATTERN.test(arg)) ? 0 : 1
  return { operands: operandsOf(args, takesValue).slice(first), defaultsToCurrent: true, skips }
}

function grepFilter(args: string[]): Sweep['skips'] {
  const [included, excluded] = [valuesOf(args, '--include'), valuesOf(args, '--exclude')]
  return (name, isFolder) => {
    if (isFolder) return valuesOf(args, '--exclude-dir').some((glob) => matchesGlob(name, glob))
    // Where both are given, their order decides, so neither is relied on.
    if (included.length > 0) return excluded.length === 0 && !included.some((glob) => mayMatch(name, glob))
    return excluded.some((glob) => matchesGlob(name, glob))
  }
}

function rgFilter(args: string[]): Sweep['skips'] {
  const globs = valuesOf(args, '-g', '--glob', '--iglob').filter((glob) => !glob.startsWith('!'))
  const seesHidden = args.some((arg) => /^(?:--hidden|--unrestricted|-[A-Za-z]*[u.]|-g.)/.test(arg))
  return (name, isFolder) => {
    // A glob brings in even a hidden file.
    if (globs.some((glob) => mayMatch(name, glob))) return false
    return (globs.length > 0 && !isFolder) || (name.startsWith('.') && !seesHidden)
  }
}

function found(args: string[]): SweepOfArguments {
  const end = args.findIndex((arg) => /^(?:-[a-z]|[(!])/.test(arg))
  const isPlain = !args.some((arg) => /^(?:!|-not|-o|-or|,)$/.test(arg))
  const names = isPlain ? valuesOf(args, '-name', '-iname') : []
  return {
    operands: operandsOf(end < 0 ? args : args.slice(0, end)),
    defaultsToCurrent: true,
    skips: (name, isFolder) => !isFolder && !names.every((glob) => mayMatch(name, glob)),
  }
}

/** The values that some options are given, as `--name=value` or as the next argument. */
function valuesOf(args: string[], ...options: string[]): string[] {
  return args.flatMap((arg, i) => {
    const [name = '', ...value] = arg.split('=')
    return options.includes(name) ? [value.length > 0 ? value.join('=') : (args[i + 1] ?? '')] : []
  })
}

/** Errs towards a match: in these programs, unlike in Node, a wildcard matches a leading dot. */
function mayMatch(name: string, glob: string): boolean {
  const [lower, pattern] = [name.toLowerCase(), glob.toLowerCase().replace(/^.*\//, '')]
  return (
    matchesGlob(lower, pattern) || matchesGlob(`x${lower}`, pattern) || matchesGlob(lower.replace(/^\./, 'x'), pattern)
  )
}
