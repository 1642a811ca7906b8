import { appendFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Message } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import { serverToolOf } from '../../seams/server-tools.ts'
import { eventsOf, toolResultOf } from '../../seams/sessions.ts'
import { movedTo, workspaceOf } from '../../seams/working-directory.ts'
import type { Fields } from '../json.ts'
import { parseFields } from '../json.ts'
import type { Port } from '../port.ts'
import type { CallView, Form, FormName, HooksData } from './types.ts'
import { viewsOf } from './view.ts'

/** Copies of conversations in upstream's format. They are private to the user, and end with their session. */
export class Transcripts {
  private folder: string | undefined
  /** How many of its session's events each file holds. */
  private readonly written = new Map<string, number>()
  private readonly port: Port
  private readonly data: HooksData

  constructor(port: Port, data: HooksData) {
    this.port = port
    this.data = data
  }

  /** Brings an agent's transcript up to date, and gives its path. */
  update(agent: Agent, name: FormName, form: Form): string {
    const file = this.fileOf(agent, `${name}.${form.document ? 'json' : 'jsonl'}`)
    const events = eventsOf(agent.session)
    const appends = !form.document && existsSync(file)
    const first = (appends && this.written.get(file)) || 0
    let cwd = workspaceOf(agent)
    const records = events.flatMap((event, i) => {
      cwd = movedTo(event) ?? cwd
      return i < first ? [] : this.recordsOf(agent, event, cwd, name, form)
    })
    if (form.document) writeFileSync(file, JSON.stringify(form.document(agent.id, records)))
    else appendFileSync(file, records.map((record) => `${JSON.stringify(record)}\n`).join(''))
    this.written.set(file, events.length)
    return file
  }

  /** The path of a file that ends with the agent. */
  fileOf(agent: Agent, name: string): string {
    // A cleaner of temporary files may have taken the folder.
    if (!this.folder || !existsSync(this.folder)) this.folder = mkdtempSync(join(tmpdir(), 'dsh-hooks-'))
    const file = join(this.folder, encodeURIComponent(agent.id), name)
    mkdirSync(dirname(file), { recursive: true })
    return file
  }

  /** Removes one agent's files, or all. */
  remove(agent?: Agent): void {
    if (!this.folder) return
    const folder = join(this.folder, agent ? encodeURIComponent(agent.id) : '')
    rmSync(folder, { recursive: true, force: true })
    for (const file of this.written.keys()) if (dirname(file) === folder) this.written.delete(file)
  }

  /** The tool calls of a message, under upstream's names. */
  callsIn(agent: Agent, message: Message, cwd: string, form: FormName): CallView[] {
    return message.content.flatMap((block): CallView[] => {
      if (block.type !== 'tool-call') return []
      const call = { id: block.id, name: block.name, args: parseFields(block.arguments) ?? {} }
      try {
        return viewsOf(this.data, form, { ...call, origin: serverToolOf(this.port, call.name, agent) }, cwd).map(
          ([usual]) => usual,
        )
      } catch {
        // A malformed call was refused when it was made. It must not fail every later hook.
        return [{ id: call.id, tool: call.name, name: call.name, input: call.args }]
      }
    })
  }

  private recordsOf(agent: Agent, event: SessionEvent, cwd: string, name: FormName, form: Form): Fields[] {
    const message = messageOf(event)
    if (!message) return []
    const calls = this.callsIn(agent, message, cwd, name)
    return form.records({ message, calls, session: agent.id, cwd, timestamp: new Date(event.time).toISOString() })
  }
}

/** The message that an event adds to the conversation, if any. */
export function messageOf(event: SessionEvent): Message | undefined {
  if (event.type === 'user/message') return event.data
  if (event.type === 'assistant/message') return event.data.message
  if (event.type !== 'tool/result') return undefined
  // In upstream's transcripts a result is a block in a message of the user.
  const { callId: toolCallId, ...result } = toolResultOf(event.data.message)
  return { ...event.data.message, role: 'user', content: [{ type: 'tool-result', toolCallId, ...result }] }
}
