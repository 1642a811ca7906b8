import type { Context } from '@deepseek-ai/cordis'
import { addTool, type Port } from 'dshgen/host'
import { countWords } from '../words.ts'

export function apply(_ctx: Context, port: Port): void {
  addTool(port, {
    name: `${port.name.replaceAll('-', '_')}_count_words`,
    description: 'Counts the words in a text.',
    parameters: { text: { type: 'string', required: true, description: 'The text to count.' } },
    run: ({ text }) => ({ words: countWords(text) }),
  })
}
