// A verified candidate is tried in a private copy of the library, and only then published in the real one.
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { pathOfKey } from '../library/library.ts'
import { assembleSolution } from '../library/solution.ts'
import { NO_ACCESS } from '../roles/access.ts'
import type { Completion } from '../store/completions.ts'
import { SOLUTION, TEMPORARY, VERIFIED } from '../store/layout.ts'
import { digestOf } from '../store/workspace.ts'
import { brief } from '../text.ts'
import { proposedName, solvesProblem } from './answers.ts'
import { Halt, type Promotion, type Worker } from './worker.ts'

const THEOREM_CHECKS = 5

export async function promote(worker: Worker): Promise<Completion> {
  const { library, workspace } = worker.run
  const task = brief({ Proposition: worker.candidate ?? '' })
  const name = proposedName(await worker.ask({ role: 'namer', task, access: NO_ACCESS })) ?? `proposition-${worker.id}`
  const copy = `${TEMPORARY}/${worker.id}`
  let solves: boolean
  try {
    const path = await library.changes.run(() => copyLibrary(worker, copy, name))
    solves = await checkTheorem(worker, `${copy}/${VERIFIED}`, path)
  } finally {
    await workspace.remove(copy)
  }
  worker.stage = 'promotion'
  return await library.changes.run(() => publish(worker, name, solves))
}

/** Copies the library with the candidate in it, and gives the candidate's path there. */
async function copyLibrary(worker: Worker, copy: string, name: string): Promise<string> {
  const { library, workspace } = worker.run
  const own = library.freeKey(name)
  for (const [key, text] of library.read().set(own, library.updated(worker.candidate ?? ''))) {
    const file = workspace.absolute(`${copy}/${pathOfKey(key)}`)
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, text)
  }
  return `${copy}/${pathOfKey(own)}`
}

async function checkTheorem(worker: Worker, tree: string, path: string): Promise<boolean> {
  const task = brief({
    'Original problem': worker.run.problem.text,
    Task: `Decide whether ${path} solves it. The verified propositions are in ${tree}.`,
  })
  const answers: string[] = []
  for (let check = 1; check <= THEOREM_CHECKS; check++) {
    const answer = await worker.ask({
      role: 'theorem_checker',
      task,
      access: { reads: [tree] },
      verdict: solvesProblem,
    })
    answers.push(`# Check ${check}\n\n${answer}`)
    await worker.note('theorem_check.md', answers.join('\n\n'))
    if (solvesProblem(answer) === 'no') return false
  }
  return true
}

/** Runs inside `library.changes`, one worker at a time. A solver halts the rest in here, so only one can win. */
async function publish(worker: Worker, name: string, solves: boolean): Promise<Completion> {
  const { library, workspace } = worker.run
  worker.check()
  const text = library.updated(worker.candidate ?? '')
  const promotion = { key: library.freeKey(name), digest: digestOf(text), solves }
  const path = pathOfKey(promotion.key)
  await worker.save(promotion)
  if (!(await workspace.create(path, text))) throw new Halt('write_conflict', `${path} already exists.`)
  try {
    return await conclude(worker, promotion)
  } catch (error) {
    await workspace.remove(path)
    throw error
  }
}

/** Finishes a promotion whose proposition is in the library. A restart may run it a second time. */
export async function conclude(worker: Worker, { key, solves }: Promotion): Promise<Completion> {
  const { library, workspace, problem } = worker.run
  const verifiedPath = pathOfKey(key)
  if (!solves) return worker.completion('verified', { verifiedPath })
  const solution = assembleSolution(problem.text, key, library.read())
  if (!(await workspace.create(SOLUTION, solution)) && workspace.read(SOLUTION) !== solution) {
    throw new Halt('write_conflict', `${SOLUTION} appeared during the run. Move it away.`)
  }
  worker.run.haltAllBut(worker)
  return worker.completion('solved', { verifiedPath, solutionPath: SOLUTION })
}
