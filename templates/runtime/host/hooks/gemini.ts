import type { Fields } from '../json.ts'
import { fieldsOf, firstText, isFields } from '../json.ts'
import { textOf } from '../message.ts'
import type { Form, Hook, Scene } from './types.ts'
import { decisionOf, isRefusal, NO_REASON, universalFields } from './verdict.ts'

export const gemini: Form = {
  answersOnStderr: true,
  // Gemini CLI takes only 1 as a warning. A guard that explains any other failure in plain words has refused.
  blocks: ({ moment }, { exitCode, stdout, stderr }) =>
    (moment === 'beforeTool' || moment === 'prompt') && (exitCode ?? 0) > 2 && firstText(stdout, stderr) !== undefined,

  fires: (_hook, { source }) => source !== 'compact',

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
    const reason = firstText(json.reason, reply.stderr, reply.plain) ?? NO_REASON
    const decision = decisionOf(hook, reply, json.decision)
    const refusal = reply.blocked || isRefusal(decision) ? reason : undefined
    return {
      ...universalFields(reply),
      // After a tool, a refusal hides the result.
      ...(moment === 'afterTool' ? { output: refusal } : { block: refusal }),
      ask: decision === 'ask' ? reason : undefined,
      context: moment === 'stop' ? undefined : firstText(specific.additionalContext),
      input: isFields(specific.tool_input) ? specific.tool_input : undefined,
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

function eventFields({ moment }: Hook, { call, outcome, ...scene }: Scene): Fields {
  if (call) {
    const { text, failed } = outcome ?? {}
    return {
      tool_name: call.name,
      tool_input: { ...call.input, dir_path: call.input.workdir ?? call.input.path },
      tool_response: outcome && {
        llmContent: text,
        returnDisplay: text,
        error: failed ? { message: text } : undefined,
      },
    }
  }
  if (moment === 'start') return { source: scene.source }
  if (moment === 'prompt') return { prompt: scene.prompt }
  return { prompt: scene.prompt, prompt_response: scene.response, stop_hook_active: Boolean(scene.continued) }
}
