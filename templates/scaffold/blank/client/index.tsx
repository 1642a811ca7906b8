import type { Context } from '@deepseek-ai/cordis'
import { addToSlot, type ClientPort } from 'dshgen/client'
import { type ReactElement, useState } from 'react'
import { countWords } from '../words.ts'

/** Adds a page to DSH's settings. */
export function apply(ctx: Context, port: ClientPort): void {
  addToSlot(ctx, 'settings.section', { id: port.name, order: 90, label: () => port.name }, Counter)
}

function Counter(): ReactElement {
  const [text, setText] = useState('')
  return (
    <section>
      <h2>Count words</h2>
      <textarea aria-label="Text to count" rows={6} value={text} onChange={(event) => setText(event.target.value)} />
      <p>Words: {countWords(text)}</p>
    </section>
  )
}
