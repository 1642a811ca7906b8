import { isUtf8 } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'
import { Refusal } from '../refusal.ts'
import { HINT, PROBLEM } from './layout.ts'
import { digestOf, type Workspace } from './workspace.ts'

export interface Problem {
  text: string
  digest: string
}

export function readProblem(workspace: Workspace): Problem {
  const text = readInput(workspace, PROBLEM)
  if (text === undefined) throw new Refusal('problem_missing', `Write the problem in ${workspace.absolute(PROBLEM)}.`)
  if (text.trim() === '') throw new Refusal('problem_empty', `${PROBLEM} is empty. Write the problem there.`)
  return { text: text.trim(), digest: digestOf(text) }
}

export function readHint(workspace: Workspace): string {
  return readInput(workspace, HINT)?.trim() ?? ''
}

export function isCurrent(workspace: Workspace, problem: Problem): boolean {
  return digestOf(workspace.read(PROBLEM) ?? '') === problem.digest
}

function readInput(workspace: Workspace, path: string): string | undefined {
  const file = workspace.absolute(path)
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined
  const bytes = readFileSync(file)
  if (!isUtf8(bytes)) throw new Refusal('invalid_encoding', `${path} is not UTF-8. Save it as UTF-8.`)
  return bytes.toString('utf8')
}
