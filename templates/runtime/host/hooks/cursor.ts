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

/** Scripts tell Cursor from other source hosts by its version, so there has to be one. */
const VERSION = '0.0.0-dsh'

export const cursor: Form = {
  subject({ event }, usual, call) {
    if (event.endsWith('ShellExecution')) return String(call?.input.command)
    if (event === 'subagentStart') return subagentType(call?.input.subagent_type)
    return event === 'subagentStop' ? subagentType(usual) : FIXED_SUBJECTS[event]
  },

  fires({ event }, { source, outcome }, call) {
    if (event === 'sessionStart') return source === 'startup'
    if (outcome && outcome.failed !== (event === 'postToolUseFailure')) return false
    if (event.endsWith('ShellExecution')) return isShell(call)
    if (event.endsWith('MCPExecution')) return call?.server !== undefined
    if (event === 'subagentStart') return call?.name === 'Task'
    if (event === 'afterFileEdit') return call?.tool === 'write' || call?.tool === 'edit'
    return event !== 'beforeReadFile' || call?.name === 'Read'
  },

  variables: ({ transcript }) => ({ CURSOR_VERSION: VERSION, CURSOR_TRANSCRIPT_PATH: transcript }),

  input: (hook, scene) => ({
    conversation_id: scene.session,
    generation_id: scene.turn,
    model: scene.model,
    hook_event_name: hook.event,
    cursor_version: VERSION,
    workspace_roots: [scene.workspace],
    user_email: null,
    transcript_path: scene.transcript,
    ...(scene.call ? callFields(hook, scene, scene.call) : eventFields(hook, scene)),
  }),

  verdict(hook, reply, call) {
    const { event, moment } = hook
    const { blocked, json, stderr } = reply
    if (moment === 'stop' || moment === 'subagentStop') return { block: firstText(json.followup_message) }
    if (moment === 'beforeCompaction') return { notice: firstText(json.user_message) }
    const context = firstText(json.additional_context)
    if (moment === 'start') return { context, variables: isFields(json.env) ? json.env : undefined }
    if (moment === 'afterTool' && call?.server) return { context, output: outputOf(json.updated_mcp_tool_output) }
    if (moment !== 'beforeTool' && moment !== 'prompt') return { context }
    const permission = decisionOf(hook, reply, json.permission)
    // Cursor cannot ask about a subagent, and refuses it.
    const cannotAsk = event === 'subagentStart' && permission === 'ask'
    const refuses = blocked || isRefusal(permission) || json.continue === false || cannotAsk
    const forUser = firstText(json.user_message, json.userMessage)
    return {
      block: refuses ? (firstText(json.agent_message, json.agentMessage, forUser, stderr) ?? NO_REASON) : undefined,
      isForModel: true,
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

/** Cursor knows a plugin's agent by its bare name. */
function subagentType(type: unknown): string {
  return type === 'general-purpose' ? 'generalPurpose' : String(type).replace(/^.*:/, '')
}

function eventFields({ moment }: Hook, scene: Scene): Fields {
  const session = { session_id: scene.session, is_background_agent: false }
  const stop = { status: 'completed', loop_count: scene.continued }
  if (moment === 'start') return { ...session, composer_mode: 'agent' }
  if (moment === 'prompt') return { prompt: scene.prompt, attachments: [] }
  if (moment === 'response') return { text: scene.response }
  if (moment === 'stop') return stop
  const { task, durationMs, messages, calls, compactions } = scene.history()
  if (moment === 'beforeCompaction')
    return { trigger: scene.source, message_count: messages, is_first_compaction: compactions === 0 }
  if (moment === 'end') return { ...session, reason: 'completed', final_status: 'completed', duration_ms: durationMs }
  const edits = calls.filter(({ tool }) => tool === 'write' || tool === 'edit')
  return {
    ...stop,
    subagent_type: subagentType(scene.subagent?.type),
    task,
    summary: scene.response,
    duration_ms: durationMs,
    message_count: messages,
    tool_call_count: calls.length,
    modified_files: [...new Set(edits.map(({ input }) => input.file_path))],
    agent_transcript_path: scene.subagent?.transcript,
  }
}

function callFields({ event }: Hook, scene: Scene, { id, name, input, server }: CallView): Fields {
  const { outcome } = scene
  const cwd = resolve(scene.cwd, firstText(input.workdir) ?? '.')
  const duration = outcome?.durationMs
  const { command, file_path, old_string = '', new_string = input.content } = input
  if (event.endsWith('ShellExecution'))
    return { command, cwd, output: outcome?.text, duration, sandbox: scene.sandboxed }
  if (event.endsWith('MCPExecution')) {
    // Of a server that is not the plugin's own, only the name is known.
    const place = server?.url ? { url: server.url } : { command: server?.command ?? server?.name }
    const result_json = outcome && JSON.stringify(outcome.value)
    return { tool_name: server?.tool ?? name, tool_input: JSON.stringify(input), ...place, result_json, duration }
  }
  if (event === 'subagentStart') {
    return {
      subagent_id: id,
      subagent_type: subagentType(input.subagent_type),
      task: input.prompt,
      parent_conversation_id: scene.session,
      tool_call_id: id,
      subagent_model: input.model ?? scene.model,
      is_parallel_worker: false,
    }
  }
  if (event === 'afterFileEdit') return { file_path, edits: [{ old_string, new_string }] }
  if (event === 'beforeReadFile') return { file_path, content: contentOf(String(file_path)), attachments: [] }
  const tool_input = command === undefined ? input : { ...input, working_directory: cwd }
  const asked = { tool_name: name, tool_input, tool_use_id: id, cwd, duration }
  const failure_type = outcome?.refused ? 'permission_denied' : 'error'
  if (outcome?.failed) return { ...asked, error_message: outcome.text, failure_type, is_interrupt: false }
  return { ...asked, tool_output: outcome && JSON.stringify(outcome.shell ?? outcome.value) }
}

/** A path that is not a file has no content, and the tool will report that. Any other error refuses the call. */
function contentOf(path: string): string {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : ''
}
