import { rmSync, statSync } from 'node:fs'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { tellUser } from '../../seams/notices.ts'
import { eventsOf } from '../../seams/sessions.ts'
import { workingDirectoryOf, workspaceOf } from '../../seams/working-directory.ts'
import { fieldsOf } from '../json.ts'
import { isSubagent, pluginMessage, rootOf } from '../message.ts'
import { unbundled } from '../part.ts'
import type { Port } from '../port.ts'
import { report } from '../report.ts'
import { roleOf } from '../role.ts'
import { visible } from '../visible.ts'
import { meets } from './condition.ts'
import { failureOf, failureVerdict } from './failure.ts'
import { textAdapter } from './names.ts'
import { environmentOf, runHook } from './run.ts'
import { Transcripts } from './transcript.ts'
import type { CallView, Facts, Form, Hook, HooksData, Moment, Scene, Verdict } from './types.ts'
import type { Call } from './view.ts'
import { viewsOf } from './view.ts'

/** An event of an agent that hooks may run on. */
export interface Occasion extends Facts {
  agent: Agent
  moment: Moment
  signal: AbortSignal
  call?: Call
}

export interface Answer extends Verdict {
  hook: Hook
  call?: CallView | undefined
  /** The hook failed, and the user has been told. */
  failed?: boolean
}

type Match = Pick<Answer, 'hook' | 'call'>

/** Runs the hooks that match an event, each with its source host's input and output format. */
export class Bridge {
  readonly port: Port
  readonly data: HooksData
  readonly adapt: (text: string) => string
  private readonly forms: Record<string, Form>
  private readonly transcripts: Transcripts
  private readonly continuations = new WeakMap<Agent, number>()
  private readonly unloading = new AbortController()
  private readonly running = new Set<Promise<unknown>>()

  constructor(port: Port, data: HooksData, forms: Record<string, Form>) {
    this.forms = forms
    this.port = port
    this.data = data
    this.adapt = textAdapter(data)
    this.transcripts = new Transcripts(port, data)
    port.ctx.on('agent/disposed', ({ agent }) => this.transcripts.remove(agent))
    port.ctx.effect(() => async () => {
      this.unloading.abort()
      await Promise.allSettled(this.running)
      this.transcripts.remove()
    })
  }

  has(moment: Moment): boolean {
    return this.data.hooks.some((hook) => hook.moment === moment)
  }

  /** The answers of the hooks that the agent waits for, in upstream's order. */
  async fire(occasion: Occasion): Promise<Answer[]> {
    const matches = this.match(occasion)
    for (const match of matches.filter(({ hook }) => hook.background)) this.detach(match, occasion)
    const awaited = matches.filter(({ hook }) => !hook.background)
    if (!awaited.some(({ hook }) => hook.sequential)) {
      return await Promise.all(awaited.map((match) => this.ask(match, occasion)))
    }
    const answers: Answer[] = []
    for (const match of awaited) answers.push(await this.ask(match, occasion))
    return answers
  }

  /** Turns the hooks' output into messages for the model. */
  messages(agent: Agent, texts: (string | undefined)[]): UserMessage[] {
    return texts.flatMap((text) => (text ? [pluginMessage(this.port, agent, this.adapt(text))] : []))
  }

  /** Tells the user why hooks have blocked something, unless a hook has a message of its own for them. */
  tellBlocks(agent: Agent, answers: Answer[], what: string): void {
    for (const { block, notice, halt, failed } of answers) {
      if (block && !notice && !halt && !failed) tellUser(this.port, agent, `${what}: ${block}`)
    }
  }

  /** How often hooks have kept the agent going since the user's last message. */
  continued(agent: Agent): number {
    return this.continuations.get(agent) ?? 0
  }

  userSpoke(agent: Agent): void {
    this.continuations.delete(agent)
  }

  /** Makes the agent continue, unless hooks have already done so as often as they may. */
  continueWith(agent: Agent, texts: (string | undefined)[]): void {
    const messages = this.messages(agent, texts)
    if (messages.length === 0) return
    const { stopLimit } = this.data
    if (this.continued(agent) >= stopLimit) {
      const reason = `hooks had kept the agent going ${stopLimit} times in a row; the spec's hooks.stopLimit raises that`
      report(this.port, 'a hook was overruled', reason)
      return
    }
    this.continuations.set(agent, this.continued(agent) + 1)
    for (const message of messages) agent.steer(message)
  }

  private match(occasion: Occasion): Match[] {
    const found = this.data.hooks
      .filter((hook) => hook.moment === occasion.moment)
      .flatMap((hook) => this.matchOne(hook, occasion))
    // A handler that is listed twice runs once.
    const identity = ({ hook, call }: Match): string =>
      JSON.stringify([hook.event, hook.command, hook.args, hook.background, call?.input])
    return [...new Map(found.map((match) => [identity(match), match])).values()]
  }

  matchOne(hook: Hook, occasion: Occasion): Match[] {
    const form = this.formOf(hook.form)
    const workspace = workspaceOf(occasion.agent)
    const accepts = (subject: string, call?: CallView): boolean =>
      form.fires(hook, occasion, call) &&
      new RegExp(hook.matcher ?? '').test(form.subject?.(hook, occasion, call) ?? subject)
    if (!occasion.call) {
      const subjects = isSubagent(occasion.agent) ? this.typesOf(occasion.agent) : [occasion.source ?? '']
      return subjects.some((subject) => accepts(subject)) ? [{ hook }] : []
    }
    return viewsOf(this.data, hook.form, occasion.call, workingDirectoryOf(occasion.agent)).flatMap((spellings) => {
      const call = spellings.find(
        (view) => accepts(view.name, view) && (!hook.condition || meets(hook.condition, view, workspace)),
      )
      return call ? [{ hook, call }] : []
    })
  }

  private formOf(name: string): Form {
    return this.forms[name] ?? unbundled()
  }

  private typesOf(agent: Agent): string[] {
    const role = roleOf(agent)
    return role === undefined ? ['general-purpose'] : (this.data.documents[role] ?? [role])
  }

  private detach(match: Match, occasion: Occasion): void {
    const { agent } = occasion
    const deliver = ({ hook, block, context }: Answer): void => {
      if (this.port.ctx.agents.get(agent.id) !== agent) return
      for (const message of this.messages(agent, [context])) agent.inject(message)
      if (hook.background === 'rewake') this.continueWith(agent, [block])
    }
    this.ask(match, { ...occasion, signal: this.unloading.signal })
      .then(deliver)
      .catch((error: unknown) => this.unloading.signal.aborted || report(this.port, failureOf(match.hook), error))
  }

  private async ask(match: Match, occasion: Occasion): Promise<Answer> {
    const { hook } = match
    const signal = AbortSignal.any([occasion.signal, this.unloading.signal])
    const running = this.run(match, { ...occasion, signal })
    this.running.add(running)
    try {
      const verdict = await running
      if (verdict.notice) tellUser(this.port, occasion.agent, verdict.notice)
      // DSH shows these to the user, on a terminal too.
      const { block, ask, halt } = verdict
      return {
        ...match,
        ...verdict,
        block: block && visible(block),
        ask: ask && visible(ask),
        halt: halt && visible(halt),
      }
    } catch (error) {
      signal.throwIfAborted()
      return { ...match, failed: true, ...failureVerdict(this.port, occasion.agent, hook, error) }
    } finally {
      this.running.delete(running)
    }
  }

  async run({ hook, call }: Match, occasion: Occasion): Promise<Verdict> {
    const form = this.formOf(hook.form)
    const scene = this.sceneOf(hook, occasion, call)
    const env = environmentOf(this.port, this.data, scene)
    const exports = hook.event === 'SessionStart' && this.transcripts.fileOf(occasion.agent, 'env.sh')
    if (exports) env.CLAUDE_ENV_FILE = exports
    const reply = await runHook(this.port, hook, {
      input: form.input(hook, scene),
      // Where the source host lets agents change folder, its hooks run in the agent's current one.
      cwd: form.runsInCurrentFolder ? scene.cwd : scene.workspace,
      form,
      env,
      signal: occasion.signal,
    })
    if (
      (exports && statSync(exports, { throwIfNoEntry: false })?.size) ||
      (hook.moment === 'start' && reply.json.env)
    ) {
      report(this.port, `variables of ${hook.label} were not set`, "DSH lets no plugin change the shell's environment")
      if (exports) rmSync(exports, { force: true })
    }
    return form.verdict(hook, reply, call)
  }

  private sceneOf({ form }: Hook, { agent, call: _, ...facts }: Occasion, call: CallView | undefined): Scene {
    const transcriptOf = (owner: Agent): string => this.transcripts.update(owner, form, this.formOf(form))
    // Upstream's subagents share the session of the agent that the user talks to.
    const root = rootOf(this.port, agent)
    const events = eventsOf(agent.session)
    const [type = ''] = this.typesOf(agent)
    return {
      ...facts,
      session: root.id,
      workspace: workspaceOf(agent),
      cwd: workingDirectoryOf(agent),
      turn: `${agent.id}-${events.findLast((event) => event.type === 'turn/start')?.data.turn}`,
      model: agent.session.requestHeader()?.config.model ?? agent.options.model ?? '',
      planning: fieldsOf(events.findLast((event) => (event.type as string) === 'plan/mode')?.data).active === true,
      transcript: transcriptOf(root),
      ...(isSubagent(agent) && { subagent: { id: agent.id, type, transcript: transcriptOf(agent) } }),
      ...(call && { call }),
    }
  }
}

/** Joins the hooks' texts for one key of their verdicts; undefined if none gave one. */
export function said(answers: Answer[], key: 'block' | 'ask' | 'halt' | 'output'): string | undefined {
  const texts = answers.flatMap((answer) => answer[key] ?? [])
  return texts.length > 0 ? texts.join('\n') : undefined
}
