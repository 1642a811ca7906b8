/** Whether a name matches one of the patterns, in which `*` stands for any text. */
export function isListed(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => {
    if (!pattern.includes('*')) return pattern === name
    const parts = pattern.split('*').map((part) => part.replaceAll(/[^\w\s]/g, '\\$&'))
    return new RegExp(`^${parts.join('.*')}$`, 's').test(name)
  })
}
