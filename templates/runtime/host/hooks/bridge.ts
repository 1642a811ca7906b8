import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { tellUser } from '../../seams/notices.ts'
import { workingDirectoryOf } from '../../seams/working-directory.ts'
import { pluginMessage } from '../message.ts'
import { unbundled } from '../part.ts'
import type { Port } from '../port.ts'
import { isTrial } from '../probe.ts'
import { actsFor, projectOf, runsPrograms } from '../project.ts'
import { report } from '../report.ts'
import { roleOf } from '../role.ts'
import { visible } from '../visible.ts'
import { meets } from './condition.ts'
import { Effects } from './effects.ts'
import { failureOf, failureVerdict } from './failure.ts'
import { Loops } from './loops.ts'
import { textAdapter } from './names.ts'
import { environmentOf, runCommand } from './run.ts'
import { sceneOf, typesOf } from './scene.ts'
import { Transcripts } from './transcript.ts'
import type { CallView, Facts, Form, Hook, HooksData, Moment, Occasion, Run, Runner, Verdict } from './types.ts'
import { TOLD_WHY } from './verdict.ts'
import { viewsOf } from './view.ts'

/** The role of the subagent that answers a hook of the type agent, in every generated plugin. */
export const VERIFIER = 'hook-verifier'

/** The hooks of these moments often run while DSH exits, so they get to finish. */
export const LAST_MOMENTS: Moment[] = ['failure', 'end']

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
  readonly transcripts: Transcripts
  readonly loops: Loops
  readonly effects: Effects
  /** These three are replaced by modules of the folder optional, in the packages that hold them. */
  isInForce: (hook: Hook, agent: Agent) => boolean = ({ owner }) => owner === undefined
  expansionsOf: (agent: Agent, prompt: string) => Promise<Facts[]> = async () => []
  endSessions: (agent?: Agent) => Promise<void> = async () => {}
  private runner: Runner = (run) => runCommand(this.port, run)
  private readonly forms: Record<string, Form>
  private readonly unloading = new AbortController()
  private readonly running = new Set<Promise<unknown>>()

  constructor(port: Port, data: HooksData, forms: Record<string, Form>) {
    this.forms = forms
    this.port = port
    this.data = data
    this.adapt = textAdapter(data)
    this.transcripts = new Transcripts(port, data)
    this.loops = new Loops(port, data.stopLimit)
    this.effects = new Effects(port)
    port.ctx.on('agent/disposed', ({ agent }) => {
      void this.endSessions(agent).then(() => this.transcripts.remove(agent))
    })
    port.ctx.effect(() => async () => {
      this.unloading.abort()
      await this.endSessions()
      await Promise.allSettled(this.running)
      this.transcripts.remove()
    })
  }

  /** Adds a way to run hooks, which passes those that are not its own to `next`. */
  intercept(runner: (run: Run, next: Runner) => Promise<Verdict>): void {
    const next = this.runner
    this.runner = (run) => runner(run, next)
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
    for (const match of awaited) answers.push(await this.ask(match, { ...occasion, earlier: [...answers] }))
    return answers
  }

  /** Fires an event that belongs to no running turn, and that nothing can refuse. It never throws. */
  async announce(occasion: Omit<Occasion, 'signal'>): Promise<Answer[]> {
    try {
      return await this.fire({ ...occasion, signal: new AbortController().signal })
    } catch (error) {
      if (!this.unloading.signal.aborted) report(this.port, 'hooks could not run', error)
      return []
    }
  }

  /** Turns the hooks' output into messages for the model. */
  messages(agent: Agent, texts: (string | undefined)[]): UserMessage[] {
    return texts.flatMap((text) => (text ? [pluginMessage(this.port, agent, this.adapt(text))] : []))
  }

  /** Tells the user that hooks have blocked something, and why. */
  tellBlocks(agent: Agent, answers: Answer[], what: string): void {
    for (const { block, notice, halt, failed, isForModel } of answers) {
      if (!block || halt || failed) continue
      const isTold = notice && (isForModel || block === TOLD_WHY || block === visible(notice))
      tellUser(this.port, agent, isTold ? what : `${what}: ${block}`)
    }
  }

  /** Ends the agent's turn, if a hook has asked for that. */
  haltIfAsked(agent: Agent, answers: Answer[]): void {
    const reason = said(answers, 'halt')
    if (reason === undefined) return
    tellUser(this.port, agent, `a hook ended the turn: ${reason}`)
    agent.cancel({ kind: 'hook', reason })
  }

  /** Makes the agent go on with what the hooks said, as far as the limits on loops allow. */
  continueWith(agent: Agent, answers: Answer[]): void {
    const urging = answers.filter(({ block, context }) => block || context)
    const heard = this.loops.admit(agent, urging)
    this.tellBlocks(agent, heard, 'a hook asked the agent to go on')
    const texts = heard.flatMap(({ block, context }) => [block, context])
    for (const message of this.messages(agent, texts)) agent.steer(message)
  }

  private match(occasion: Occasion): Match[] {
    if (!runsPrograms(this.port) || !actsFor(this.port, occasion.agent)) return []
    // A verifier is part of a hook. Scripts guard its calls, but it must not set off a verifier of its own.
    const isVerifier = roleOf(occasion.agent) === VERIFIER
    // The model of gen verify is a script, which can judge nothing.
    const asksModel = !isVerifier && !isTrial()
    const found = this.data.hooks
      .filter((hook) => hook.moment === occasion.moment && this.isInForce(hook, occasion.agent))
      .filter((hook) => (hook.question ? asksModel : !isVerifier || occasion.call))
      .flatMap((hook) => this.matchOne(hook, occasion))
    // A handler that is listed twice runs once.
    const identity = ({ hook, call }: Match): string =>
      JSON.stringify([
        hook.event,
        hook.command,
        hook.args,
        hook.env,
        hook.request,
        hook.question,
        hook.owner,
        hook.background,
        call?.input,
      ])
    return [...new Map(found.map((match) => [identity(match), match])).values()]
  }

  matchOne(hook: Hook, occasion: Occasion): Match[] {
    const form = this.formOf(hook.form)
    const workspace = projectOf(this.port, occasion.agent)
    const accepts = (subject: string, call?: CallView): boolean =>
      form.fires(hook, occasion, call) &&
      new RegExp(hook.matcher ?? '').test(form.subject?.(hook, subject, call) ?? subject)
    if (!occasion.call) {
      const { agent, moment, typed, source = '' } = occasion
      const isAboutSubagent = moment === 'subagentStart' || moment === 'subagentStop'
      const subjects = isAboutSubagent ? typesOf(this.data, agent) : (typed?.names ?? [source])
      return subjects.some((subject) => accepts(subject)) ? [{ hook }] : []
    }
    return viewsOf(this.data, hook.form, occasion.call, workingDirectoryOf(occasion.agent)).flatMap((spellings) => {
      const call = spellings.find(
        (view) => accepts(view.name, view) && (!hook.condition || meets(hook.condition, view, workspace)),
      )
      return call ? [{ hook, call }] : []
    })
  }

  formOf(name: string): Form {
    return this.forms[name] ?? unbundled()
  }

  private detach(match: Match, occasion: Occasion): void {
    const { agent } = occasion
    const deliver = ({ context, ...answer }: Answer): void => {
      if (this.port.ctx.agents.get(agent.id) !== agent) return
      for (const message of this.messages(agent, [context])) agent.inject(message)
      if (answer.hook.background === 'rewake') this.continueWith(agent, [answer])
    }
    this.ask(match, { ...occasion, signal: this.unloading.signal })
      .then(deliver)
      .catch((error: unknown) => this.unloading.signal.aborted || report(this.port, failureOf(match.hook), error))
  }

  private async ask(match: Match, occasion: Occasion): Promise<Answer> {
    const { hook } = match
    const outlivesPlugin = LAST_MOMENTS.includes(hook.moment)
    const signal = outlivesPlugin ? occasion.signal : AbortSignal.any([occasion.signal, this.unloading.signal])
    const running = this.run(match, { ...occasion, signal })
    this.running.add(running)
    try {
      const verdict = await running
      this.effects.apply(occasion.agent, hook, verdict)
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
    const scene = sceneOf(this, hook, occasion, call)
    const env = environmentOf(this.port, this.data, hook, form, scene)
    return await this.runner({ hook, form, occasion, scene, env, input: form.input(hook, scene) })
  }
}

/** Joins the hooks' texts for one key of their verdicts; undefined if none gave one. */
export function said(answers: Answer[], key: 'block' | 'ask' | 'halt' | 'output'): string | undefined {
  const texts = answers.flatMap((answer) => answer[key] ?? [])
  return texts.length > 0 ? texts.join('\n') : undefined
}
