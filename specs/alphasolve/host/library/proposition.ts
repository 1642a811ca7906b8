// The text of a proposition: its sections and its citations.

const CITATION = /\\ref\{([^{}]*)\}/g

/** The key that a citation names: a path below the verified folder, with forward slashes and no `.md`. */
function keyOf(target: string): string {
  return target.trim().replaceAll(/\\+/g, '/')
}

export function citation(key: string): string {
  return `\\ref{${key.replaceAll('/', '\\')}}`
}

/** The keys that a text cites, each once, in order. */
export function citedKeys(text: string): string[] {
  return [...new Set([...text.matchAll(CITATION)].map(([, target = '']) => keyOf(target)))]
}

/** Points citations at new keys. Those that `moved` leaves alone keep their spelling. */
export function recite(text: string, moved: (key: string) => string): string {
  return text.replaceAll(CITATION, (whole, target: string) => {
    const key = moved(keyOf(target))
    return key === keyOf(target) ? whole : citation(key)
  })
}

/** The text under a second-level heading, or '' if there is none. */
export function section(text: string, title: 'Statement' | 'Proof'): string {
  const [, after = ''] = text.split(new RegExp(`^##[ \\t]+${title}[ \\t]*\\r?$`, 'im'))
  return after.split(/^##[ \t]/m)[0]?.trim() ?? ''
}

/** The defects that keep a candidate out of the library, whatever the verifiers said. */
export function flawsOf(text: string, exists: (key: string) => boolean): string[] {
  const missing = (['Statement', 'Proof'] as const).filter((title) => section(text, title) === '')
  const dangling = citedKeys(text).filter((key) => !exists(key))
  return [
    ...missing.map((title) => `The "## ${title}" section is missing or empty.`),
    ...dangling.map((key) => `${citation(key)} names no verified proposition.`),
  ]
}
