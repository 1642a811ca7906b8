// A hook that records what it was given, then does what the file orders.json in the workspace says for its tag.
import { appendFileSync, existsSync, readFileSync } from 'node:fs'

const tag = process.argv[2]
const input = JSON.parse(readFileSync(0, 'utf8'))
const transcript = readFileSync(input.transcript_path, 'utf8')
appendFileSync('seen.jsonl', `${JSON.stringify({ tag, input, transcript, env: process.env })}\n`)

const order = existsSync('orders.json') ? JSON.parse(readFileSync('orders.json', 'utf8'))[tag] : undefined
if (order && !(order.once && input.stop_hook_active)) {
  if (order.hang) setInterval(() => {}, 1000)
  process.stdout.write(order.stdout ?? '')
  process.stderr.write(order.stderr ?? '')
  process.exitCode = order.exit ?? 0
}
