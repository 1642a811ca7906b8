import { isDeepStrictEqual } from 'node:util'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { PostToolDecision, PreToolDecision, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { serverToolOf } from '../../seams/server-tools.ts'
import type { Fields } from '../json.ts'
import { fieldsOf } from '../json.ts'
import { textOf } from '../message.ts'
import type { Port } from '../port.ts'
import type { Answer, Bridge } from './bridge.ts'
import { said } from './bridge.ts'
import type { Call, Outcome } from './types.ts'

interface Progress {
  /** The context that hooks gave before the call. */
  context: UserMessage[]
  /** When the tool began to run. */
  began?: number
}

/** Runs hooks before and after tool calls, those of subagents and of run_code's programs too. */
export function hookCalls(bridge: Bridge): void {
  const { ctx } = bridge.port
  const progress = new WeakMap<object, Progress>()
  const rewrites = new Rewrites()

  async function check(call: ToolExecution): Promise<PreToolDecision> {
    const { agent } = call
    const answers = await fire(bridge, call)
    progress.set(call, {
      context: agent
        ? bridge.messages(
            agent,
            answers.map(({ context }) => context),
          )
        : [],
    })
    const refusal = said(answers, 'halt') ?? said(answers, 'block')
    const denial = refusal === undefined ? agent && rewrites.demand(agent, answers) : bridge.adapt(refusal)
    if (denial) return { kind: 'deny', reason: denial }
    const reason = said(answers, 'ask')
    return reason === undefined ? { kind: 'allow' } : { kind: 'ask', reason }
  }

  ctx.on(
    'tools/pre-execute',
    async (call, next) => {
      const own = await check(call)
      if (own.kind === 'deny') return own
      // A hook's `allow` skips none of DSH's checks, and its `ask` does not override another plugin's refusal.
      const other = await next()
      if (own.kind === 'allow' || other.kind === 'deny') return other
      return other.kind === 'ask' && other.reason ? { kind: 'ask', reason: `${own.reason}\n${other.reason}` } : own
    },
    { prepend: true },
  )

  ctx.on('tools/execute', async (call, next) => {
    // An earlier listener can decide a call without passing it on. It is then too late to ask the user, but not to
    // refuse.
    const late = progress.has(call) ? undefined : await check(call)
    if (late && late.kind !== 'allow') throw new Error(late.reason)
    progress.set(call, { context: progress.get(call)?.context ?? [], began: Date.now() })
    return await next()
  })

  ctx.on(
    'tools/post-execute',
    async (call, result, next) => {
      const { context = [], began } = progress.get(call) ?? {}
      const answers = call.signal.aborted ? [] : await fire(bridge, call, outcomeOf(result, began))
      const feedback = call.agent
        ? bridge.messages(
            call.agent,
            answers.flatMap((one) => [one.block, one.context]),
          )
        : []
      const decision = replaced(call, said(answers, 'output')) ?? (await next())
      return { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), ...context, ...feedback] }
    },
    { prepend: true },
  )
}

async function fire(bridge: Bridge, execution: ToolExecution, outcome?: Outcome): Promise<Answer[]> {
  const { agent, signal, name } = execution
  // Without an agent, a plugin is calling and not a model.
  if (!agent) return []
  const answers = await bridge.fire({
    agent,
    signal,
    call: callOf(bridge.port, execution),
    moment: outcome ? 'afterTool' : 'beforeTool',
    ...(outcome && { outcome }),
  })
  bridge.haltIfAsked(agent, answers)
  bridge.tellBlocks(agent, answers, outcome ? `a hook objected after ${name}` : `a hook refused ${name}`)
  return answers
}

export function callOf(port: Port, { agent, callId: id, name, arguments: args }: ToolExecution): Call {
  return { id, name, args: fieldsOf(args), origin: serverToolOf(port, name, agent) }
}

function outcomeOf(result: ToolExecutionResult, began: number | undefined): Outcome {
  if (began === undefined) return { failed: true, refused: true, text: textOf(result), value: undefined, durationMs: 0 }
  const outcome = { failed: result.isError, text: textOf(result), value: result.value, durationMs: Date.now() - began }
  const { exitCode, stdout, stderr } = fieldsOf(result.value)
  const stream = (value: unknown): string => String(fieldsOf(value).text ?? '')
  if (fieldsOf(stdout).text === undefined) return outcome
  return { ...outcome, shell: { exitCode: exitCode as number | null, stdout: stream(stdout), stderr: stream(stderr) } }
}

function replaced(call: ToolExecution, text: string | undefined): PostToolDecision | undefined {
  if (text === undefined) return undefined
  // A run_code program reads the result's value and not its text, so only failing the call hides the result.
  return call.parent
    ? { kind: 'block', feedback: [{ type: 'text', text }] }
    : { kind: 'accept', content: [{ type: 'text', text }] }
}

/** DSH cannot change a call's arguments, so the model is told to make the call that a hook wants. */
class Rewrites {
  private readonly demanded = new WeakMap<Agent, Fields[]>()

  /** The reason to refuse a call that a hook would have changed. */
  demand(agent: Agent, answers: Answer[]): string | undefined {
    for (const { call, input } of answers) {
      if (!call || !input) continue
      const given = call.input
      const changes = Object.entries(input).filter(
        ([key, value]) => given[key] !== undefined && !isDeepStrictEqual(given[key], value),
      )
      // A hook that changes every call must not refuse the very call that it asked for.
      if (changes.length === 0 || this.settle(agent, given)) continue
      this.demanded.set(agent, [...(this.demanded.get(agent) ?? []), { ...given, ...Object.fromEntries(changes) }])
      return `A hook requires other arguments. Repeat the call with these, and the rest unchanged: ${JSON.stringify(Object.fromEntries(changes))}`
    }
    return undefined
  }

  private settle(agent: Agent, given: Fields): boolean {
    const open = this.demanded.get(agent) ?? []
    const rest = open.filter((demand) => !isDeepStrictEqual(demand, given))
    this.demanded.set(agent, rest)
    return rest.length < open.length
  }
}
