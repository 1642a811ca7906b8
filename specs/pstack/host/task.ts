interface Incoming {
  source: { kind: string }
  content: readonly { type: string; text?: string }[]
}

/** The text that an agent is asked to work on, without the context that DSH and plugins add. */
export function taskOf(messages: readonly Incoming[]): string {
  const asked = messages.flatMap(({ source, content }) => {
    // After DSH 0.2.2-rc.3 a child's task is its parent's message, whose first block names the sender.
    if (source.kind === 'agent-message') return [content.slice(1)]
    return source.kind === 'user' ? [content] : []
  })
  return asked.map((blocks) => blocks.map(({ type, text }) => (type === 'text' ? text : '')).join('')).join('\n')
}
