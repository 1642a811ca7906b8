import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readJson } from './files.ts'

/** One reviewer's answer, in the form that merge_decisions.py reads. One that was saved by hand has no model. */
export interface SavedAnswer {
  label: string
  model?: string
}

const UNKNOWN_MODEL = '[TO COMPLETE: the model of the answers that were saved by hand]'

/** The decisions in a reviewer's last message, which may have a fence or remarks around them. merge_decisions.py checks each. */
export function decisionsIn(text: string): unknown[] {
  const start = [...text.matchAll(/\{\s*"decisions"\s*:\s*\[/g)].at(-1)?.index ?? text.length
  for (const end of text.slice(start).matchAll(/\]\s*\}/g)) {
    try {
      return JSON.parse(text.slice(start, start + end.index + end[0].length)).decisions
    } catch {
      // These brackets were inside a string.
    }
  }
  throw new Error(`the reviewer did not answer with {"decisions": [...]}, but with: ${text.slice(0, 200)}`)
}

export function savedAnswers(folder: string): SavedAnswer[] {
  if (!existsSync(folder)) return []
  return readdirSync(folder).flatMap((name) => {
    try {
      return [readJson(join(folder, name)) as SavedAnswer].flat().filter(({ label }) => typeof label === 'string')
    } catch {
      return [] // merge_decisions.py passes over such a file too.
    }
  })
}

/** Names every model that has answered in each role, in the same revision of the review as the given labels. */
export function modelLabels(answers: SavedAnswer[], current: string[]): Record<string, string> {
  const revisionOf = (label: string): string | undefined => label.split('@')[1]
  const revisions = new Set(current.map(revisionOf))
  const models = new Map<string, Set<string>>()
  for (const { label, model } of answers.filter((answer) => revisions.has(revisionOf(answer.label)))) {
    const role = label.replace(/:.*/s, '')
    models.set(role, (models.get(role) ?? new Set()).add(model || UNKNOWN_MODEL))
  }
  return Object.fromEntries([...models].map(([role, names]) => [role, [...names].sort().join(' and ')]))
}
