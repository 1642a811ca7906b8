// What the harness can ask of a running DSH.
import { randomUUID } from 'node:crypto'
import { runInThisContext } from 'node:vm'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-agent-default-model'
import type {} from '@deepseek-ai/dsh-commands'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { SessionId, TurnEndReason } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-skill'
import { type Methods, messageOf } from './answer.ts'
import { inactiveRows, reportFibers } from './fibers.ts'
import { probe, reconfigure, recordCalls } from './plugin.ts'
import { booted, clientURL, reopen, waitForChildren } from './releases.ts'

export interface Params {
  session: SessionId
  text: string
  cwd: string
  /** A plugin's package name. */
  plugin: string
  config: object | null
}

export function control(ctx: Context): Methods<Params> {
  const agent = (session: SessionId): Agent => {
    const found = service(ctx, 'agents').get(session)
    if (found === undefined) throw new Error(`no live agent has the id ${session}`)
    return found
  }
  /** Why each session's last turn failed. New work clears it, so that an older failure is not reported again. */
  const failures = new Map<SessionId, string>()
  ctx.on('session/event', (session, event) => {
    if (event.type === 'turn/end') failures.set(session.header.id, failureOf(event.data.reason))
  })
  const givenWork = (session: SessionId): Agent => {
    failures.delete(session)
    return agent(session)
  }
  const idle = async (session: SessionId): Promise<string> => {
    const waitedFor = agent(session)
    await waitedFor.whenIdle()
    await service(ctx, 'sessions').flush(waitedFor.session)
    return failures.get(session) ?? ''
  }
  const agentOptions = (): { provider: string; model: string } => {
    const { provider, model } = service(ctx, 'agentDefaultModel').currentSelection()
    return { provider, model }
  }
  const takeLastCall = recordCalls(ctx)
  return {
    booted: () => booted(ctx),
    fibers: () => reportFibers(ctx),
    inactiveRows: () => inactiveRows(ctx),
    evaluate: ({ text }) => (runInThisContext(`async (ctx) => {${text}\n}`) as (ctx: Context) => unknown)(ctx),
    create: async ({ session, cwd }) => {
      await service(ctx, 'agents').create({ sessionId: session, meta: { cwd }, agentOptions: agentOptions() })
      await agent(session).whenIdle()
    },
    resume: async ({ session }) => {
      await service(ctx, 'agents').resume({ resumeSessionId: session, agentOptions: agentOptions() })
      await agent(session).whenIdle()
    },
    send: ({ session, text }) => {
      givenWork(session).followup(userMessage(text))
    },
    cancel: ({ session }) => {
      agent(session).cancel({ kind: 'user' }, { keepInbox: true })
    },
    idle: ({ session }) => idle(session),
    settle: async ({ session }) => {
      await waitForChildren(ctx, agent(session))
      return idle(session)
    },
    reopen: ({ session }) => reopen(ctx, session),
    clientURL: ({ text }) => clientURL(ctx, text),
    command: ({ session, text }) => dispatch(ctx, givenWork(session), text),
    lastCall: ({ session }) => takeLastCall(session),
    probe: ({ session, plugin, text }) => probe(ctx, plugin, text, agent(session)),
    reconfigure: ({ plugin, config }) => reconfigure(ctx, plugin, config),
    inventory: ({ session }) => inventory(ctx, agent(session)),
    skill: ({ session, text }) => skillText(ctx, agent(session), text),
  }
}

function service<Name extends string & keyof Context>(ctx: Context, name: Name): Context[Name] {
  const found = ctx.get(name)
  if (found === undefined) throw new Error(`DSH has no ${name} service`)
  return found
}

/** A literal is the form of message that every DSH line accepts. */
function userMessage(text: string): UserMessage {
  const id = randomUUID() as UserMessage['id']
  return { id, role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } }
}

function failureOf(reason: TurnEndReason): string {
  if (reason.kind === 'completed') return ''
  return reason.kind === 'error' ? reason.error.message : `the turn ended as ${reason.kind}`
}

async function dispatch(ctx: Context, agent: Agent, line: string): Promise<{ kind: string; text?: string }> {
  const run = await service(ctx, 'commands')
    .execute(agent, line, [], new AbortController().signal)
    .catch((error: unknown) => ({ result: { kind: 'error', text: `the handler threw: ${messageOf(error)}` } }))
  if (run === undefined) throw new Error(`DSH has no command for ${JSON.stringify(line)}`)
  return run.result
}

async function inventory(ctx: Context, agent: Agent): Promise<object> {
  const skills = await service(ctx, 'skills').list({ cwd: agent.session.header.cwd, scope: agent })
  return {
    skills: skills.map(({ name, description, provider, invocation }) => ({
      name,
      description,
      provider,
      model: invocation.modelInvocable,
      user: invocation.userInvocable,
    })),
    commands: service(ctx, 'commands')
      .list(agent)
      .map(({ name, description, input }) => ({ name, description, hint: input?.hint })),
    services: Object.keys(ctx.reflect.props).filter((name) => ctx.get(name) !== undefined),
  }
}

async function skillText(ctx: Context, agent: Agent, name: string): Promise<string> {
  const skill = await service(ctx, 'skills').get(name, { cwd: agent.session.header.cwd, scope: agent })
  if (skill === undefined) throw new Error(`DSH has no skill ${name}`)
  return skill.content
}
