import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CommandId } from '@deepseek-ai/dsh-commands'
import type { Session } from '@deepseek-ai/dsh-session'
import { reasonOf } from '../host/ledger.ts'
import { rootOf } from '../host/message.ts'
import type { Port } from '../host/port.ts'
import { visible } from '../host/visible.ts'

type Kind = 'success' | 'error'

/** A notice stays in the session's log, so a runaway one must not fill it. */
const MOST_CHARACTERS = 10_000
/** About as much as a phone shows in a row. */
const ROW_CHARACTERS = 30

/** The notices of each running turn. */
const shown = new WeakMap<Agent, Map<string, Kind>>()

/** Shows plain text to the user, and not to the model: in the conversation, or on stderr where DSH has no page. */
export function tellUser(port: Port, agent: Agent, text: string): void {
  if (!showInConversation(port, agent, text, 'success')) process.stderr.write(`${port.name}: ${fit(text)}\n`)
}

/** Shows a fault in the conversation, if DSH has a page. `report` is what writes it to stderr. */
export function showFault(port: Port, agent: Agent, text: string): void {
  showInConversation(port, agent, text, 'error')
}

/** Whether DSH serves its web app, so that somebody may be watching. */
export function hasPage(port: Port): boolean {
  return port.ctx.get('connection') !== undefined
}

function showInConversation(port: Port, agent: Agent, text: string, kind: Kind): boolean {
  if (!hasPage(port)) return false
  const root = rootOf(port, agent)
  const notices = root.status === 'idle' ? undefined : noticesOfTurn(port, root)
  if (notices?.has(text)) return true
  notices?.set(text, kind)
  return append(port, root.session, text, kind)
}

function noticesOfTurn(port: Port, agent: Agent): Map<string, Kind> {
  const notices = shown.get(agent) ?? new Map<string, Kind>()
  if (shown.has(agent)) return notices
  shown.set(agent, notices)
  const finish = (): void => {
    shown.delete(agent)
    // From DSH 0.1.2 the page collapses a finished turn, with its notices. That release also made the log a method, so
    // that is the test.
    if (!('snapshotEvents' in agent.session)) return
    for (const kind of ['error', 'success'] as const) {
      const texts = [...notices.keys()].filter((text) => notices.get(text) === kind)
      if (texts.length > 0) append(port, agent.session, texts.join('\n'), kind)
    }
  }
  agent.whenIdle().then(finish, finish)
  return notices
}

/** DSH has no event for a notice. The page shows a command's result, which the model is never sent. */
function append(port: Port, session: Session, text: string, kind: Kind): boolean {
  const commandId = `notice-${randomUUID()}` as CommandId
  try {
    // A stored session with any other source is refused.
    session.append('command/run', { commandId, name: port.name, source: { kind: 'user' } })
    session.append('command/done', { commandId, kind, text: openable(fit(text)) })
    return true
  } catch (error) {
    port.ledger.report('a notice was not shown', reasonOf(error))
    return false
  }
}

/** The page cuts a notice to one row, and lets the user open only one that has a line break. */
function openable(text: string): string {
  return text.length > ROW_CHARACTERS && !text.includes('\n') ? `${text}\n` : text
}

function fit(text: string): string {
  const whole = visible(text.trim())
  return whole.length > MOST_CHARACTERS ? `${whole.slice(0, MOST_CHARACTERS)}…` : whole
}
