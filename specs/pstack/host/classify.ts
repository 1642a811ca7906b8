import tables from './tables.json' with { type: 'json' }

export type Intent = (typeof tables.intents)[number]

export interface Brief {
  intent: Intent
  /** Set when the brief names its role outright. */
  role?: string
  /** 1 for hard, -1 for easy. */
  difficulty: number
  scores: Record<string, number>
}

const OPENING_WEIGHT = 3
const REVIEW_PHRASE_WEIGHT = 4
/** "Review this fix" is a review, though it holds a debugging cue. */
const REVIEW_PHRASE = /\breview (?:this|the|these|my) (?:diff|fix|patch|change|pr|pull request|commit)/g
const ROLE_LINE = /^[\s>*_-]*role[*_]*:[\s*_`]*([a-z][a-z -]*[a-z])/gim

/** The intent with this name, or the one that has this role. */
export function intentOf(name: string): Intent | undefined {
  return tables.intents.find((intent) => intent.name === name || intent.roles.some((role) => role === name))
}

/** Reads what kind of work a brief asks for. A role line counts anywhere, as a persona may come before it. */
export function classify(task: string, { maxChars = 4000, forced = '' } = {}): Brief {
  const text = task.trim().slice(0, maxChars).toLowerCase()
  const difficulty = Math.sign(count(text, tables.hardCues) - count(text, tables.easyCues))
  const scores = scoresOf(text, difficulty)
  const role = forced || Array.from(task.matchAll(ROLE_LINE), ([, name = '']) => name.toLowerCase()).find(intentOf)
  const named = intentOf(role ?? '')
  if (role && named) return { intent: named, role, difficulty, scores }
  const best = Math.max(...Object.values(scores))
  const intent = tables.intents.find(({ name }) => (best === 0 ? name === 'coding' : scores[name] === best))
  if (intent === undefined) throw new Error('the tables have no coding intent')
  return { intent, difficulty, scores }
}

function scoresOf(text: string, difficulty: number): Record<string, number> {
  const end = text.search(/[.!?]\s|\n|$/)
  const bonus: Record<string, number> = {
    review: REVIEW_PHRASE_WEIGHT * (text.match(REVIEW_PHRASE)?.length ?? 0),
    planning: Number(difficulty > 0),
    debugging: Number(difficulty > 0),
    mechanical: Number(difficulty < 0),
  }
  const score = ({ name, cues }: Intent): number =>
    OPENING_WEIGHT * count(text.slice(0, end), cues) + count(text.slice(end), cues) + (bonus[name] ?? 0)
  return Object.fromEntries(tables.intents.map((intent) => [intent.name, score(intent)]))
}

/** Counts whole words with their usual endings, so that "renaming" is "rename" and "address" is not "add". */
function count(text: string, cues: string[]): number {
  const stems = cues.map((cue) => (cue.endsWith('e') ? `${cue.slice(0, -1)}(?:e[sd]?|ing)` : `${cue}(?:e?s|ed|ing)?`))
  return text.match(new RegExp(`\\b(?:${stems.join('|')})\\b`, 'g'))?.length ?? 0
}
