import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { Fields } from '../json.ts'
import { fieldsOf, firstText, isFields } from '../json.ts'
import { textOf } from '../message.ts'
import type { CallView, Entry, Form, Hook, Outcome, Reply, Scene, Verdict } from './types.ts'
import { asked, decisionOf, isRefusal, outputOf, unexplained, universalFields } from './verdict.ts'

/** Claude Code's hooks. */
export const claude: Form = {
  lenient: true,
  runsInCurrentFolder: true,

  fires({ event }, { outcome, source }) {
    if (outcome) return !outcome.refused && hasFailed(outcome) === (event === 'PostToolUseFailure')
    // Claude Code notifies only once a request has waited.
    return source !== 'permission_asked'
  },

  variables: ({ effort }) => ({ ...(effort && { CLAUDE_EFFORT: effort }) }),

  input: (hook, scene) => ({
    session_id: scene.session,
    transcript_path: scene.transcript,
    cwd: scene.cwd,
    prompt_id: scene.promptId,
    permission_mode: modeOf(scene),
    effort: scene.effort && { level: scene.effort },
    hook_event_name: hook.event,
    agent_id: scene.subagent?.id,
    agent_type: scene.subagent?.type,
    ...eventFields(hook, scene),
  }),

  verdict(hook, reply) {
    const { json } = reply
    const specific = fieldsOf(json.hookSpecificOutput)
    if (hook.moment === 'permission') return permissionVerdict(hook, reply)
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
      // The source host takes no such order around a compaction.
      ...(hook.moment.endsWith('Compaction') && { halt: undefined }),
      block: refuses ? (reason ?? (hook.background && reply.plain) ?? unexplained(hook, reply)) : undefined,
      ask: permission === 'ask' ? (reason ?? 'A hook asks for your approval.') : undefined,
      context: firstText(
        specific.additionalContext,
        ['start', 'prompt', 'expansion'].includes(hook.moment) && !refuses && reply.plain,
      ),
      input: isFields(specific.updatedInput) ? specific.updatedInput : undefined,
      output: outputOf(output),
      title: ['start', 'prompt'].includes(hook.moment) ? firstText(specific.sessionTitle) : undefined,
      opening: hook.moment === 'start' ? firstText(specific.initialUserMessage) : undefined,
      ignored: [...asked(json, 'terminalSequence'), ...asked(specific, 'watchPaths', 'reloadSkills')],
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

function modeOf({ planning, sandboxed }: Scene): string {
  if (planning) return 'plan'
  return sandboxed ? 'default' : 'bypassPermissions'
}

/** Only the decision object counts here, and not the exit code. */
function permissionVerdict(hook: Hook, reply: Reply): Verdict {
  const decision = fieldsOf(fieldsOf(reply.json.hookSpecificOutput).decision)
  const behavior = decisionOf(hook, reply, decision.behavior)
  const block = isRefusal(behavior) ? (firstText(decision.message) ?? unexplained(hook, reply)) : undefined
  const universal = universalFields(reply)
  return {
    ...universal,
    halt: decision.interrupt === true ? block : universal.halt,
    block,
    grant: behavior === 'allow',
    input: isFields(decision.updatedInput) ? decision.updatedInput : undefined,
    ignored: [...asked(reply.json, 'terminalSequence'), ...asked(decision, 'updatedPermissions')],
  }
}

/** Claude Code counts a command that exits with an error as a failed call. */
function hasFailed({ failed, shell }: Outcome): boolean {
  return failed || (shell !== undefined && shell.exitCode !== 0)
}

function callFields({ id, name, input }: CallView): Fields {
  return { tool_name: name, tool_input: input, tool_use_id: id }
}

function eventFields({ moment }: Hook, scene: Scene): Fields {
  const { call, outcome, source, prompt, text, typed } = scene
  if (call && outcome) return { ...callFields(call), ...outcomeFields(call, outcome), duration_ms: outcome.durationMs }
  if (call) return { ...callFields(call), ...(moment === 'permission' && { tool_use_id: undefined }) }
  switch (moment) {
    case 'start':
      return { source, model: scene.model }
    case 'prompt':
      return { prompt }
    case 'expansion':
      return {
        expansion_type: 'slash_command',
        command_name: typed?.names[0],
        command_args: typed?.input,
        command_source: typed?.isOwn ? 'plugin' : undefined,
        prompt,
      }
    case 'notification':
      return { message: text, notification_type: source }
    case 'afterBatch':
      return { tool_calls: scene.batch?.map((done) => ({ ...callFields(done.call), tool_response: done.text })) }
    case 'beforeCompaction':
      return { trigger: source, custom_instructions: '' }
    case 'afterCompaction':
      return { trigger: source, compact_summary: text }
    case 'failure':
      return { error: source, error_details: text, last_assistant_message: text }
    case 'end':
      return { reason: source }
    case 'stop':
    case 'subagentStop':
      return {
        stop_hook_active: Boolean(scene.continued),
        last_assistant_message: scene.response,
        agent_transcript_path: scene.subagent?.transcript,
      }
    default:
      return {}
  }
}

function outcomeFields({ tool, input, server }: CallView, outcome: Outcome): Fields {
  const { shell, text, value } = outcome
  if (hasFailed(outcome)) {
    return { error: shell ? `Exit code ${shell.exitCode}\n${shell.stdout}${shell.stderr}` : text, is_interrupt: false }
  }
  if (shell)
    return { tool_response: { stdout: shell.stdout, stderr: shell.stderr, interrupted: false, isImage: false } }
  if (tool === 'write' || tool === 'edit') return { tool_response: { filePath: input.file_path, success: true } }
  if (tool === 'read') return { tool_response: { type: 'text', file: { filePath: input.file_path, content: text } } }
  return {
    tool_response: server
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
