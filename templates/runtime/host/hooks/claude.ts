import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { Fields } from '../json.ts'
import { fieldsOf, firstText, isFields } from '../json.ts'
import { textOf } from '../message.ts'
import type { CallView, Entry, Form, Hook, Outcome, Scene } from './types.ts'
import { decisionOf, isRefusal, NO_REASON, outputOf, universalFields } from './verdict.ts'

/** Claude Code's hooks. */
export const claude: Form = {
  lenient: true,
  runsInCurrentFolder: true,

  fires: ({ event }, { outcome }) => outcome === undefined || hasFailed(outcome) === (event === 'PostToolUseFailure'),

  input: (hook, scene) => ({
    session_id: scene.session,
    transcript_path: scene.transcript,
    cwd: scene.cwd,
    permission_mode: scene.planning ? 'plan' : 'default',
    hook_event_name: hook.event,
    agent_id: scene.subagent?.id,
    agent_type: scene.subagent?.type,
    ...eventFields(hook, scene),
  }),

  verdict(hook, reply) {
    const { json } = reply
    const specific = fieldsOf(json.hookSpecificOutput)
    const permission = decisionOf(hook, reply, specific.permissionDecision ?? json.permissionDecision)
    const reason = firstText(specific.permissionDecisionReason, json.reason, reply.stderr)
    const refuses =
      reply.blocked ||
      isRefusal(permission) ||
      permission === 'defer' ||
      isRefusal(decisionOf(hook, reply, json.decision))
    const output = specific.updatedToolOutput ?? specific.updatedMCPToolOutput
    return {
      ...universalFields(reply),
      block: refuses ? (reason ?? (hook.background && reply.plain) ?? NO_REASON) : undefined,
      ask: permission === 'ask' ? (reason ?? 'A hook asks for your approval.') : undefined,
      context: firstText(
        specific.additionalContext,
        ['start', 'prompt'].includes(hook.moment) && !refuses && reply.plain,
      ),
      input: isFields(specific.updatedInput) ? specific.updatedInput : undefined,
      output: outputOf(output),
    }
  },

  records({ message, calls, session, cwd, timestamp }: Entry) {
    const { id, role, content, source } = message
    const common = { type: role, sessionId: session, cwd, timestamp }
    if (role !== 'assistant' && source.kind !== 'tool') {
      const isMeta = source.kind === 'user' ? undefined : true
      return [{ ...common, uuid: id, isMeta, message: { role, content: textOf(message) } }]
    }
    // Each block has a line of its own.
    return content
      .flatMap((block) => blocksOf(block, calls))
      .map((block, i) => ({ ...common, uuid: `${id}-${i}`, message: { id, role, content: [block] } }))
  },
}

/** Claude Code counts a command that exits with an error as a failed call. */
function hasFailed({ failed, shell }: Outcome): boolean {
  return failed || (shell !== undefined && shell.exitCode !== 0)
}

function eventFields({ moment }: Hook, { call, outcome, ...scene }: Scene): Fields {
  if (call) {
    const asked = { tool_name: call.name, tool_input: call.input, tool_use_id: call.id }
    return outcome ? { ...asked, ...outcomeFields(call, outcome), duration_ms: outcome.durationMs } : asked
  }
  if (moment === 'start') return { source: scene.source, model: scene.model }
  if (moment === 'prompt') return { prompt: scene.prompt }
  if (moment === 'subagentStart') return {}
  return {
    stop_hook_active: Boolean(scene.continued),
    last_assistant_message: scene.response,
    agent_transcript_path: scene.subagent?.transcript,
  }
}

function outcomeFields({ tool, input, ofServer }: CallView, outcome: Outcome): Fields {
  const { shell, text, value } = outcome
  if (hasFailed(outcome)) {
    return { error: shell ? `Exit code ${shell.exitCode}\n${shell.stdout}${shell.stderr}` : text, is_interrupt: false }
  }
  if (shell)
    return { tool_response: { stdout: shell.stdout, stderr: shell.stderr, interrupted: false, isImage: false } }
  if (tool === 'write' || tool === 'edit') return { tool_response: { filePath: input.file_path, success: true } }
  if (tool === 'read') return { tool_response: { type: 'text', file: { filePath: input.file_path, content: text } } }
  return {
    tool_response: ofServer
      ? (fieldsOf(value).content ?? [{ type: 'text', text }])
      : { content: [{ type: 'text', text }] },
  }
}

function blocksOf(block: ContentBlock, calls: CallView[]): Fields[] {
  switch (block.type) {
    case 'text':
      return [{ type: 'text', text: block.text }]
    case 'reasoning':
      return [{ type: 'thinking', thinking: block.text }]
    case 'tool-call':
      return calls
        .filter(({ id }) => id === block.id)
        .map(({ id, name, input }) => ({ type: 'tool_use', id, name, input }))
    case 'tool-result':
      return [
        {
          type: 'tool_result',
          tool_use_id: block.toolCallId,
          content: textOf(block),
          is_error: block.isError ?? false,
        },
      ]
    default:
      return []
  }
}
