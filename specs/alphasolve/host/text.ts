/** Shortens a text by leaving out its middle, since conclusions come last. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text
  const half = Math.floor(limit / 2)
  // Cutting a surrogate pair would leave text that providers refuse.
  return `${text.slice(0, half)}\n[…]\n${text.slice(-half)}`.replaceAll(/\p{Surrogate}/gu, '')
}

/** A role's task, as titled parts. Empty parts are left out. */
export function brief(parts: Record<string, string>): string {
  return Object.entries(parts)
    .filter(([, body]) => body !== '')
    .map(([title, body]) => `# ${title}\n\n${body}`)
    .join('\n\n')
}
