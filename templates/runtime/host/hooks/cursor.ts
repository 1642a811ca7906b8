import { readFileSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Fields } from '../json.ts'
import { firstText, isFields } from '../json.ts'
import { textOf } from '../message.ts'
import type { CallView, Form, Hook, Scene } from './types.ts'
import { decisionOf, isRefusal, NO_REASON, outputOf } from './verdict.ts'
import { isShell } from './view.ts'

const FIXED_SUBJECTS: Record<string, string> = {
  beforeSubmitPrompt: 'UserPromptSubmit',
  afterAgentResponse: 'AgentResponse',
  stop: 'Stop',
}

export const cursor: Form = {
  subject: ({ event }, _facts, call) =>
    event.endsWith('ShellExecution') ? String(call?.input.command) : FIXED_SUBJECTS[event],

  fires({ event }, { source, outcome }, call) {
    if (event === 'sessionStart') return source === 'startup'
    if (outcome && outcome.failed !== (event === 'postToolUseFailure')) return false
    if (event.endsWith('ShellExecution')) return isShell(call)
    if (event === 'afterFileEdit') return call?.tool === 'write' || call?.tool === 'edit'
    return event !== 'beforeReadFile' || call?.name === 'Read'
  },

  input: (hook, scene) => ({
    conversation_id: scene.session,
    generation_id: scene.turn,
    model: scene.model,
    hook_event_name: hook.event,
    workspace_roots: [scene.workspace],
    user_email: null,
    transcript_path: scene.transcript,
    ...(scene.call ? callFields(hook, scene, scene.call) : eventFields(hook, scene)),
  }),

  verdict(hook, reply, call) {
    const { moment } = hook
    const { blocked, json, stderr } = reply
    if (moment === 'stop') return { block: firstText(json.followup_message) }
    const context = firstText(json.additional_context)
    if (moment === 'afterTool' && call?.ofServer) return { context, output: outputOf(json.updated_mcp_tool_output) }
    if (moment !== 'beforeTool' && moment !== 'prompt') return { context }
    const permission = decisionOf(hook, reply, json.permission)
    const refuses = blocked || isRefusal(permission) || json.continue === false
    const forUser = firstText(json.user_message, json.userMessage)
    return {
      block: refuses ? (firstText(json.agent_message, json.agentMessage, forUser, stderr) ?? NO_REASON) : undefined,
      ask: permission === 'ask' ? (forUser ?? 'A hook asks for your approval.') : undefined,
      notice: refuses && moment === 'beforeTool' ? forUser : undefined,
      input: isFields(json.updated_input) ? json.updated_input : undefined,
      context,
    }
  },

  records({ message }) {
    const text = textOf(message)
    return text ? [{ role: message.role, message: { content: [{ type: 'text', text }] } }] : []
  },
}

function eventFields({ moment }: Hook, scene: Scene): Fields {
  if (moment === 'start') return { session_id: scene.session, is_background_agent: false, composer_mode: 'agent' }
  if (moment === 'prompt') return { prompt: scene.prompt, attachments: [] }
  return moment === 'response' ? { text: scene.response } : { status: 'completed', loop_count: scene.continued }
}

function callFields({ event }: Hook, { cwd: current, outcome }: Scene, { id, name, input }: CallView): Fields {
  const cwd = resolve(current, firstText(input.workdir) ?? '.')
  const duration = outcome?.durationMs
  const { command, file_path, old_string = '', new_string = input.content } = input
  if (event.endsWith('ShellExecution')) return { command, cwd, output: outcome?.text, duration }
  if (event === 'afterFileEdit') return { file_path, edits: [{ old_string, new_string }] }
  if (event === 'beforeReadFile') return { file_path, content: contentOf(String(file_path)), attachments: [] }
  const tool_input = command === undefined ? input : { ...input, working_directory: cwd }
  const asked = { tool_name: name, tool_input, tool_use_id: id, cwd, duration }
  if (outcome?.failed) return { ...asked, error_message: outcome.text, failure_type: 'error', is_interrupt: false }
  return { ...asked, tool_output: outcome && JSON.stringify(outcome.shell ?? outcome.value) }
}

/** A path that is not a file has no content, and the tool will report that. Any other error refuses the call. */
function contentOf(path: string): string {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : ''
}
