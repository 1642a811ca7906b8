/** Whether a name matches one of the patterns, in which `*` stands for any text. */
export function isListed(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => {
    if (!pattern.includes('*')) return pattern === name
    return new RegExp(`^${sourceOf(pattern)}$`, 's').test(name)
  })
}

/** A pattern as the source of a regular expression. */
export function sourceOf(pattern: string): string {
  const parts = pattern.split('*').map((part) => part.replaceAll(/[^\w\s]/g, '\\$&'))
  return parts.join('.*')
}
