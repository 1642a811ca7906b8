// A stand-in for Intent Formation's server, for tests. It has upstream's tool names, result shapes and log fields,
// and also tells what it was given. A statement of "hang" is never answered, and one of "die" kills the process.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'

const ARGUMENTS = {
  start: ['mode', 'label', 'cwd', 'reset'],
  show: ['maximum'],
  add_explicit: ['statement', 'role'],
  add_inference: ['statement', 'role', 'confidence'],
  add_evidence: ['statement', 'role', 'source_kind'],
  correct: ['statement', 'role', 'supersedes', 'epistemic_status', 'source_kind'],
  mark_unknown: ['statement'],
  mark_disagreement: ['statement'],
  feedback: ['statement', 'feedback_class'],
  invalidate: ['record_id', 'reason'],
  set_mode: ['mode'],
  export: [],
  import: ['payload', 'merge', 'user_confirmed'],
  delete_record: ['record_id'],
  forget: [],
}
const tools = Object.entries(ARGUMENTS).map(([name, own]) => ({
  name: `intent_${name}`,
  description: `Stands in for ${name}.`,
  inputSchema: {
    type: 'object',
    properties: Object.fromEntries(['task_id', ...own].map((argument) => [argument, {}])),
    required: ['task_id'],
  },
}))

const folder = process.env.INTENT_FORMATION_DATA_DIR
const log = join(folder, 'intent-events-v1.jsonl')
const trace = (text) => appendFileSync(join(folder, 'trace'), `${text} ${process.pid}\n`)
const events = () => (existsSync(log) ? readFileSync(log, 'utf8').split('\n').filter(Boolean).map(JSON.parse) : [])
const line = (event) => `${JSON.stringify(event)}\n`

function snapshot(task_id) {
  const own = events().filter((event) => event.task_id === task_id)
  const mode = own.findLast((event) => event.payload.mode)?.payload.mode ?? 'standard'
  return { task_id, mode, records: own.flatMap((event) => event.payload.record ?? []) }
}

function perform(name, { task_id, mode, statement }) {
  const record = (event_type, payload) => appendFileSync(log, line({ schema_version: 1, event_type, task_id, payload }))
  if (name === 'intent_forget') {
    writeFileSync(log, events().filter((event) => event.task_id !== task_id).map(line).join(''))
    return { deleted: true }
  }
  if (name === 'intent_invalidate') throw new TypeError('there is no such record')
  if (name === 'intent_start') record('task_started', { mode: mode ?? 'standard' })
  if (name === 'intent_set_mode') record('task_mode_changed', { mode })
  if (!statement) return snapshot(task_id)
  record('record_added', { record: { statement } })
  return { record: { statement }, snapshot: snapshot(task_id) }
}

function call({ name, arguments: given }) {
  if (given.statement === 'die') process.kill(process.pid, 'SIGKILL')
  if (given.statement === 'hang') return trace('hang')
  const source = 'intent_formation_mcp'
  try {
    const data = { ...perform(name, given), given, pid: process.pid, env: Object.keys(process.env) }
    return { content: [{ type: 'text', text: 'Done.' }], structuredContent: { ok: true, source, receipt_id: 'IF-0', data } }
  } catch ({ name: code, message }) {
    return { isError: true, content: [{ type: 'text', text: message }], structuredContent: { ok: false, source, error: { code, message } } }
  }
}

const methods = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'stand-in', version: '0' } }),
  'tools/list': () => ({ tools }),
  'tools/call': call,
  'notifications/cancelled': () => trace('cancelled'),
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  trace('start')
  process.on('exit', () => trace('exit'))
  for await (const text of createInterface({ input: process.stdin })) {
    const { id, method, params } = JSON.parse(text)
    const result = methods[method]?.(params)
    if (result) process.stdout.write(line({ jsonrpc: '2.0', id, result }))
  }
}
