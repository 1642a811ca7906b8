import type { Fields } from '../json.ts'
import { fieldsOf, firstText, isFields } from '../json.ts'
import { textOf } from '../message.ts'
import type { CallView, Form, Hook, Moment, Scene } from './types.ts'
import { asked, decisionOf, isRefusal, unexplained, universalFields } from './verdict.ts'

/** The moments at which Gemini CLI takes no decision from a hook. */
const ADVISORY: Moment[] = ['start', 'notification', 'beforeCompaction', 'end']

const OWN_WORDS: Record<string, string> = {
  permission_asked: 'ToolPermission',
  prompt_input_exit: 'exit',
  other: 'exit',
}

export const gemini: Form = {
  answersOnStderr: true,
  // Gemini CLI takes only 1 as a warning. A guard that explains any other failure in plain words has refused.
  blocks: ({ moment }, { exitCode, stdout, stderr }) =>
    (moment === 'beforeTool' || moment === 'prompt') && (exitCode ?? 0) > 2 && firstText(stdout, stderr) !== undefined,

  subject: (_hook, usual, call) => (call ? undefined : OWN_WORDS[usual]),

  fires: ({ moment }, { source, outcome }) =>
    moment === 'notification' ? source === 'permission_asked' : source !== 'compact' && !outcome?.refused,

  // DSH keeps a plan in the conversation, so the folder starts empty.
  variables: (scene) => ({ GEMINI_PLANS_DIR: scene.folder('plans') }),

  input: (hook, scene) => ({
    session_id: scene.session,
    transcript_path: scene.transcript,
    cwd: scene.cwd,
    hook_event_name: hook.event,
    timestamp: new Date().toISOString(),
    ...eventFields(hook, scene),
  }),

  verdict(hook, reply) {
    const { moment } = hook
    const { json } = reply
    const specific = fieldsOf(json.hookSpecificOutput)
    const { halt, notice = reply.blocked ? undefined : reply.plain } = universalFields(reply)
    const context = moment === 'stop' ? undefined : firstText(specific.additionalContext)
    if (ADVISORY.includes(moment)) return { context, notice: notice ?? firstText(reply.blocked && reply.stderr) }
    const reason = firstText(json.reason, reply.stderr, reply.plain) ?? unexplained(hook, reply)
    const decision = decisionOf(hook, reply, json.decision)
    const refusal = reply.blocked || isRefusal(decision) ? reason : undefined
    return {
      halt,
      notice,
      // After a tool, a refusal hides the result.
      ...(moment === 'afterTool' ? { output: refusal } : { block: refusal }),
      ask: decision === 'ask' ? reason : undefined,
      context,
      input: isFields(specific.tool_input) ? specific.tool_input : undefined,
      ignored: [json, specific].flatMap((fields) => asked(fields, 'clearContext', 'tailToolCallRequest')),
    }
  },

  records({ message, timestamp }) {
    const content = textOf(message)
    return content
      ? [{ id: message.id, timestamp, type: message.role === 'assistant' ? 'gemini' : 'user', content }]
      : []
  },

  document: (sessionId, messages) => ({ sessionId, messages }),
}

function eventFields({ moment }: Hook, { call, outcome, earlier = [], source = '', ...scene }: Scene): Fields {
  if (call) {
    const { text, failed } = outcome ?? {}
    return {
      tool_name: call.name,
      tool_input: Object.assign(inputOf(call), ...earlier.map(({ input }) => input)),
      mcp_context: call.server && contextOf(call.server),
      tool_response: outcome && {
        llmContent: text,
        returnDisplay: text,
        error: failed ? { message: text } : undefined,
      },
    }
  }
  if (moment === 'start') return { source }
  if (moment === 'end') return { reason: OWN_WORDS[source] }
  if (moment === 'beforeCompaction') return { trigger: source }
  if (moment === 'notification') return { notification_type: OWN_WORDS[source], message: scene.text, details: {} }
  if (moment === 'prompt')
    return { prompt: [scene.prompt, ...earlier.flatMap(({ context }) => context ?? [])].join('\n\n') }
  return { prompt: scene.prompt, prompt_response: scene.response, stop_hook_active: Boolean(scene.continued) }
}

function inputOf({ tool, input, server }: CallView): Fields {
  if (server) return { ...input }
  // Gemini's web_fetch takes its addresses inside a prompt, so that is where a guard looks for them.
  return { ...input, dir_path: input.workdir ?? input.path, ...(tool === 'web_fetch' && { prompt: input.url }) }
}

function contextOf({ name, tool, url, command }: NonNullable<CallView['server']>): Fields {
  return { server_name: name, tool_name: tool, url, command }
}
