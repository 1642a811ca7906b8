import { citation, citedKeys } from './proposition.ts'

/** The text of `solution.md`: the problem, then the final proposition after all that it depends on. */
export function assembleSolution(problem: string, finalKey: string, propositions: ReadonlyMap<string, string>): string {
  const chapters = dependenciesFirst(finalKey, propositions).map(
    (key, index) => `## Proposition ${index + 1}: ${key}\n\n${demote(propositions.get(key) ?? '')}`,
  )
  return `${['# Solution', `## Problem\n\n${problem}`, ...chapters].join('\n\n')}\n`
}

function dependenciesFirst(finalKey: string, propositions: ReadonlyMap<string, string>): string[] {
  const ordered = new Set<string>()
  const visit = (key: string, citers: string[]): void => {
    if (ordered.has(key)) return
    if (citers.includes(key)) throw new Error(`the citations form a cycle: ${[...citers, key].join(' → ')}`)
    const text = propositions.get(key)
    if (text === undefined) throw new Error(`${citers.at(-1)} cites ${citation(key)}, which is no verified proposition`)
    for (const cited of citedKeys(text)) visit(cited, [...citers, key])
    ordered.add(key)
  }
  visit(finalKey, [])
  return [...ordered]
}

/** Puts a proposition's two sections below its own heading. */
function demote(text: string): string {
  return text.trim().replaceAll(/^##(?=[ \t]+(?:Statement|Proof)\b)/gim, '###')
}
