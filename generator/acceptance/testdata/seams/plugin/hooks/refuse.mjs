// Refuses a search for "seam", and gives the conversation's tool results as its reason.
import { readFileSync } from 'node:fs'

const { tool_input, transcript_path } = JSON.parse(readFileSync(0, 'utf8'))
if (tool_input.pattern === 'seam') {
  const records = readFileSync(transcript_path, 'utf8').trim().split('\n').map(JSON.parse)
  const results = records
    .filter(({ type }) => type === 'user')
    .flatMap(({ message }) => message.content)
    .filter(({ type }) => type === 'tool_result')
  console.error(results.map(({ is_error, content }) => `${is_error ? 'failed' : 'gave'}: ${content}`).join('\n'))
  process.exit(2)
}
