import { mkdirSync } from 'node:fs'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import { eventsOf } from '../../seams/sessions.ts'
import { workingDirectoryOf } from '../../seams/working-directory.ts'
import type { Fields } from '../json.ts'
import { fieldsOf } from '../json.ts'
import { isSubagent, rootOf, textOf } from '../message.ts'
import { projectOf } from '../project.ts'
import { roleOf } from '../role.ts'
import type { Bridge } from './bridge.ts'
import { messageOf } from './transcript.ts'
import type { CallView, History, Hook, HooksData, Occasion, Scene } from './types.ts'

/** Gathers all that a hook may be told about an event. */
export function sceneOf(bridge: Bridge, { form }: Hook, occasion: Occasion, call: CallView | undefined): Scene {
  const { port, data, transcripts } = bridge
  const { agent, call: _, ...facts } = occasion
  const transcriptOf = (owner: Agent): string => transcripts.update(owner, form, bridge.formOf(form))
  // Upstream's subagents share the session of the agent that the user talks to.
  const root = rootOf(port, agent)
  const request = agent.session.requestHeader()?.config
  const [type = ''] = typesOf(data, agent)
  return {
    promptId: eventsOf(root.session).map(promptIdOf).findLast(Boolean),
    ...facts,
    session: root.id,
    workspace: projectOf(port, agent),
    cwd: workingDirectoryOf(agent),
    turn: `${agent.id}-${latest(agent, 'turn/start').turn}`,
    model: request?.model ?? agent.options.model ?? '',
    effort: request?.reasoningEffort,
    planning: latest(agent, 'plan/mode').active === true,
    sandboxed: port.ctx.get('sandboxPolicy')?.resolve({ session: agent.session }).mode !== 'danger-full-access',
    transcript: transcriptOf(root),
    folder(name) {
      const folder = transcripts.fileOf(root, name)
      mkdirSync(folder, { recursive: true })
      return folder
    },
    history: () => historyOf(bridge, agent, form),
    ...(isSubagent(agent) && { subagent: { id: agent.id, type, transcript: transcriptOf(agent) } }),
    ...(call && { call }),
  }
}

/** Upstream's names for the kind of subagent that this is, the usual one first. */
export function typesOf({ documents }: HooksData, agent: Agent): string[] {
  const role = roleOf(agent)
  return role === undefined ? ['general-purpose'] : (documents[role] ?? [role])
}

/** The data of the session's latest event of a type, which may be one that only some of DSH's packages declare. */
export function latest(agent: Agent, type: string): Fields {
  return fieldsOf(eventsOf(agent.session).findLast((event) => event.type === type)?.data)
}

function promptIdOf(event: SessionEvent): string | undefined {
  return event.type === 'user/message' && event.data.source.kind === 'user' ? event.data.id : undefined
}

function historyOf({ transcripts }: Bridge, agent: Agent, form: string): History {
  const events = eventsOf(agent.session)
  const messages = events.flatMap((event) => messageOf(event) ?? [])
  const task = messages.find(({ source }) => source.kind === 'user') ?? messages[0]
  return {
    task: task ? textOf(task) : '',
    durationMs: Date.now() - agent.session.header.createdAt,
    messages: messages.length,
    calls: messages.flatMap((message) => transcripts.callsIn(agent, message, workingDirectoryOf(agent), form)),
    compactions: events.filter(({ type }) => (type as string) === 'compaction/summary').length,
  }
}
