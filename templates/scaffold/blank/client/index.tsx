import type { Context } from '@deepseek-ai/cordis'
import { addPage, type ClientPort } from 'dshgen/client'
import { type ReactElement, useState } from 'react'
import { countWords } from '../words.ts'

/** Adds a page to DSH's Settings, and to the plugin's entry on the Plugins page. */
export function apply(ctx: Context, port: ClientPort): void {
  addPage(ctx, port, { label: () => port.name }, Counter)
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
