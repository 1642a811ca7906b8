import type { ContentBlock, ToolResultMessage } from '@deepseek-ai/dsh-llm'
import type { Session, SessionEvent, SessionHeader } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-persistence'
import type { Port } from '../host/port.ts'

/** A live session's log so far. */
export function eventsOf(session: Session): readonly SessionEvent[] {
  // From DSH 0.1.2 a method takes the place of the property.
  return (session as { snapshotEvents?(): readonly SessionEvent[] }).snapshotEvents?.() ?? session.events
}

/** What a tool answered. */
export interface ToolResult {
  callId: ToolResultMessage['source']['callId']
  isError: boolean
  content: ContentBlock[]
}

/** Reads the message of a `tool/result` event. */
export function toolResultOf(message: ToolResultMessage): ToolResult {
  // By DSH 0.2.1 the message is the result itself. Before, it wraps the result in one block.
  const result: { content: ContentBlock[]; isError?: boolean } = message.role === 'user' ? message.content[0] : message
  return { callId: message.source.callId, isError: result.isError ?? false, content: result.content }
}

/** The headers of the sessions on disk. Needs `sessionPersistence`. */
export async function storedSessions(port: Port): Promise<SessionHeader[]> {
  // From DSH 0.1.5 each row holds its header beside other facts.
  const rows: (SessionHeader | { header: SessionHeader })[] = await port.ctx.sessionPersistence.list()
  return rows.map((row) => ('header' in row ? row.header : row))
}
