import type { Fields } from '../json.ts'
import { fieldsOf, firstText } from '../json.ts'
import { claude } from './claude.ts'
import type { CallView, Form, Outcome } from './types.ts'
import { NO_REASON, universalFields } from './verdict.ts'

/** Codex has no other word for why a session ends. */
const END_REASON = 'other'

/** Codex's hooks. They follow Claude Code's, but for its own tools and for what a hook can stop. */
export const codex: Form = {
  ...claude,

  // For Codex, a command that exits with an error is still a successful call.
  fires: ({ event }, { outcome }) =>
    outcome === undefined || (!outcome.refused && outcome.failed === (event === 'PostToolUseFailure')),

  subject: ({ moment }) => (moment === 'end' ? END_REASON : undefined),

  variables: () => ({}),

  input(hook, scene) {
    const { call, outcome } = scene
    return {
      ...claude.input(hook, scene),
      model: scene.model,
      turn_id: scene.turn,
      ...(hook.moment === 'end' && { reason: END_REASON }),
      ...(call && ownTool(call)),
      ...(call && outcome?.failed === false && responseOf(call, outcome)),
    }
  },

  verdict(hook, reply, call) {
    const verdict = claude.verdict(hook, reply, call)
    const { halt } = universalFields(reply)
    switch (hook.moment) {
      case 'afterTool':
        // A refusal or a stop hides the result, and the turn goes on.
        if (hook.background) return verdict
        return { ...verdict, block: undefined, halt: undefined, output: verdict.block ?? halt ?? verdict.output }
      case 'permission':
        return reply.blocked ? { ...verdict, block: firstText(reply.stderr) ?? NO_REASON } : verdict
      case 'subagentStart':
        return { ...verdict, context: verdict.context ?? reply.plain }
      case 'beforeCompaction':
        return { ...verdict, block: halt }
      case 'afterCompaction':
        return { ...verdict, halt }
      default:
        return verdict
    }
  },
}

/** Edit, Write and Agent are only aliases for matchers; the hook itself sees Codex's tool. */
function ownTool(call: CallView): Fields {
  const { tool, input } = call
  const as = (tool_name: string, fields: Fields): Fields => ({ tool_name, tool_input: { ...input, ...fields } })
  if (tool === 'write' || tool === 'edit') return as('apply_patch', { command: patchOf(call) })
  if (input.subagent_type && !call.server)
    return as('spawn_agent', { message: input.prompt, agent_type: input.subagent_type })
  if (tool !== 'todo_write') return {}
  const todos = Array.isArray(input.todos) ? input.todos.map(fieldsOf) : []
  return as('update_plan', { plan: todos.map(({ content, status }) => ({ step: content, status })) })
}

/** An MCP tool gives its whole result, and any other its text. */
function responseOf({ server }: CallView, { shell, text, value }: Outcome): Fields {
  if (server) return { tool_response: value }
  return { tool_response: shell ? shell.stdout + shell.stderr : text, error: undefined, is_interrupt: undefined }
}

function patchOf({ tool, input }: CallView): string {
  const marked = (mark: string, text: unknown): string[] =>
    text
      ? String(text)
          .replace(/\n$/, '')
          .split('\n')
          .map((line) => mark + line)
      : []
  const change =
    tool === 'write'
      ? [`*** Add File: ${input.file_path}`, ...marked('+', input.content)]
      : [
          `*** Update File: ${input.file_path}`,
          '@@',
          ...marked('-', input.old_string),
          ...marked('+', input.new_string),
        ]
  return ['*** Begin Patch', ...change, '*** End Patch'].join('\n')
}
