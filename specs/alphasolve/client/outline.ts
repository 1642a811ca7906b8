import type { RunEntry } from '../workflow.ts'

/** A role's run, with the judge of its review if it has one. */
export interface Item {
  run: RunEntry
  judge?: RunEntry
}

export interface Round {
  /** Absent for the promotion. */
  number: number | undefined
  items: Item[]
}

/** A worker's runs by round, in the order in which they started. */
export function roundsOf(runs: readonly RunEntry[], workerId: string | undefined): Round[] {
  const rounds = new Map<number | undefined, Item[]>()
  for (const run of runs.filter((entry) => entry.workerId === workerId)) {
    const items = rounds.get(run.round) ?? []
    const judged = run.role === 'judge' && items.filter((item) => item.run.callerId === undefined).at(-1)
    if (judged) judged.judge = run
    else items.push({ run })
    rounds.set(run.round, items)
  }
  return [...rounds].map(([number, items]) => ({ number, items }))
}
