import { firstText, parseFields } from '../json.ts'
import type { ProcessResult } from '../process.ts'
import type { Form, Hook, Reply } from './types.ts'

const BLOCKING_EXIT = 2
/** The shell's exits for a program that it cannot run or find. */
const NOT_RUNNABLE: unknown[] = [126, 127]
/** What interpreters print when they cannot load a script. */
const NOT_LOADED =
  /^(?:Error.*: Cannot find (?:module|package) |ModuleNotFoundError:|ImportError:|IndentationError:|SyntaxError:(?!.*JSON)|ReferenceError: \w+ is not defined in ES module|.*\(LoadError\)$|\S*python[\d.]*: No module named |error: (?:Module not found|Cannot find (?:module|package)) |.*: line \d+: .*[\\/]payload[\\/].*\.(?:ba)?sh: No such file)/
/** What a shell prints for a missing program, before it goes on with the script. */
const NOT_FOUND = /^.*: (?:line \d+: .*: command|\d+: .*:) not found$/m
/** The same from Python and the shell, whose exit code is then the one that means a refusal. */
const NOT_OPENED = /^\S*python[\d.]*: can't open file '|[\\/]payload[\\/].*: line \d+: (?:syntax error|unexpected EOF)/
const LONGEST_CAUSE = 300
/** A line that was meant as JSON. */
const JSON_START = /^\s*\[?\s*\{/m
/** The line that names an exception, in the traces of Node, Python, Ruby and the like. */
const EXCEPTION = /^(?:[\w.]*(?:Error|Exception)\b.*:|.*\(\w*Error\)$).*/m

/** The script ran and gave no usable answer. Source hosts carry on after that. */
export class ScriptError extends Error {}

/** The script never got to its work: its interpreter, its file or a module is missing, or it does not parse. */
export class StartError extends ScriptError {
  /** Its exit code is one that its source host treats as a refusal, as Python's is for a missing file. */
  readonly blocked: boolean

  /** What the interpreter said. */
  readonly line: string

  constructor(exitCode: number | null, line: string, blocked: boolean) {
    super(`it exited with ${exitCode}: ${line}`)
    this.line = line
    this.blocked = blocked
  }
}

/** Reads what a hook's process gave, or throws a ScriptError. */
export function replyOf(hook: Hook, form: Form, result: Pick<ProcessResult, 'exitCode' | 'stdout' | 'stderr'>): Reply {
  const { exitCode, stdout, stderr } = result
  const json = parseFields(stdout.trim() || (form.answersOnStderr ? stderr.trim() : ''))
  const plain = json ? undefined : firstText(stdout)
  const blocked = exitCode === BLOCKING_EXIT || form.blocks?.(hook, result) === true
  const reply = { blocked, json: json ?? {}, plain, stderr: stderr.trim() }
  const cause = causeIn(stderr)
  // A hook that refuses may quote such a line about the user's own code.
  const unloaded = (exitCode === BLOCKING_EXIT ? NOT_OPENED : NOT_LOADED).test(cause ?? '')
  if (exitCode !== 0 && !json && (NOT_RUNNABLE.includes(exitCode) || unloaded)) {
    throw new StartError(exitCode, cause ?? 'no message', blocked)
  }
  if (blocked) return reply
  // Only a lenient source host accepts a decision from a script that also failed.
  if (exitCode !== 0 && !(json && form.lenient && !hook.failClosed)) {
    throw new ScriptError(`it exited with ${exitCode ?? 'a signal'}: ${cause ?? causeIn(stdout) ?? 'no message'}`)
  }
  // A guard that reads its input with a missing jq sees an empty command, and finds nothing wrong with it.
  const lacked = NOT_FOUND.exec(stderr)?.[0] ?? (unloaded ? cause : undefined)
  if (lacked !== undefined && hook.moment === 'beforeTool' && !hook.background && !json) {
    throw new ScriptError(`it gave no decision, after: ${lacked.slice(-LONGEST_CAUSE)}`)
  }
  if (plain !== undefined && isUnreadable(hook, form, plain)) {
    throw new ScriptError(`its output is not JSON: ${causeIn(plain)}`)
  }
  return reply
}

/** Whether output that is no JSON object may hide a decision. */
function isUnreadable({ moment, failClosed = false, background }: Hook, form: Form, plain: string): boolean {
  if (moment === 'beforeTool' && !background) return failClosed || JSON_START.test(plain)
  // On a prompt, a lenient source host treats plain text as context.
  return failClosed && (!form.lenient || JSON_START.test(plain))
}

/** The line that says what went wrong: the exception's if there is one, else the first. */
export function causeIn(output: string): string | undefined {
  const line = EXCEPTION.exec(output)?.[0] ?? firstText(...output.split('\n', 100))
  return line?.trim().slice(0, LONGEST_CAUSE)
}
