import { join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { serverToolOf } from '../../seams/server-tools.ts'
import { toolNamesOf } from '../../seams/tools/host.ts'
import { workspaceOf } from '../../seams/working-directory.ts'
import type { Fields } from '../json.ts'
import { reasonOf } from '../ledger.ts'
import { answerProbe } from '../probe.ts'
import type { Bridge } from './bridge.ts'
import { ScriptError, StartError } from './reply.ts'
import type { Hook, Moment, Occasion } from './types.ts'
import { viewsOf } from './view.ts'

/** A hook that is still running after this long has started. */
const WAIT_MS = 10_000

const SOURCES: Partial<Record<Moment, string[]>> = {
  start: ['startup', 'resume', 'compact'],
  notification: ['permission_prompt', 'idle_prompt', 'permission_asked'],
  beforeCompaction: ['manual', 'auto'],
  afterCompaction: ['manual', 'auto'],
  failure: ['unknown'],
  end: ['other', 'prompt_input_exit'],
}

/** Fires a hook on demand, with a made-up event of its kind. No tool runs, and its verdict has no effect. */
export function answerHookProbes(bridge: Bridge): void {
  for (const [i, hook] of bridge.data.hooks.entries()) {
    answerProbe(bridge.port, `hook ${i}`, async (agent) => {
      if (hook.request) return { untried: 'it would send a made-up event to its address' }
      if (hook.question) return { untried: 'it needs a real model' }
      const signal = AbortSignal.timeout(WAIT_MS)
      try {
        const { block, halt } = await fire(bridge, hook, occasionsOf(bridge, hook, agent, signal))
        return { started: true, refusal: halt ?? block }
      } catch (error) {
        if (signal.aborted) return { started: true, failure: `it was still running after ${WAIT_MS / 1000} s` }
        return { started: error instanceof ScriptError && !(error instanceof StartError), failure: reasonOf(error) }
      }
    })
  }
}

/** Uses the first event that the hook's matcher accepts. A matcher such as `git push` accepts no harmless one. */
function fire(bridge: Bridge, hook: Hook, occasions: [Occasion, ...Occasion[]]): ReturnType<Bridge['run']> {
  const { condition: _, ...unconditional } = hook
  for (const occasion of occasions) {
    const [match] = bridge.matchOne(unconditional, occasion)
    if (match) return bridge.run(match, occasion)
  }
  const [occasion] = occasions
  const views = occasion.call && viewsOf(bridge.data, hook.form, occasion.call, workspaceOf(occasion.agent))
  return bridge.run({ hook, call: views?.[0]?.[0] }, occasion)
}

function occasionsOf(bridge: Bridge, hook: Hook, agent: Agent, signal: AbortSignal): [Occasion, ...Occasion[]] {
  const { moment } = hook
  const common = { agent, moment, signal }
  if (moment !== 'beforeTool' && moment !== 'afterTool' && moment !== 'permission') {
    const facts = { ...common, prompt: 'Say hello.', response: 'Hello.', continued: 0, text: 'Hello.', batch: [] }
    const typed = { names: ['hello'], input: '', isOwn: false }
    const [usual = '', ...others] = SOURCES[moment] ?? []
    return [{ ...facts, typed, source: usual }, ...others.map((source) => ({ ...facts, source }))]
  }
  const failed = hook.event.endsWith('Failure')
  const outcome = { failed, text: 'Hello.', value: {}, durationMs: 1 }
  const calling = (name: string, args: Fields = {}): Occasion => ({
    ...common,
    call: { id: 'gen-verify', name, args, origin: serverToolOf(bridge.port, name, agent) },
    ...(moment === 'afterTool' && { outcome }),
  })
  const file_path = join(workspaceOf(agent), 'notes.txt')
  return [
    calling('bash', { command: 'echo Hello.', description: 'Say hello' }),
    calling('read', { file_path }),
    calling('write', { file_path, content: 'Hello.\n' }),
    calling('edit', { file_path, old_string: 'Nothing', new_string: 'Little' }),
    ...toolNamesOf(bridge.port, agent).map((name) => calling(name)),
  ]
}
