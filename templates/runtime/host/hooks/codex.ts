import { claude } from './claude.ts'
import type { CallView, Form } from './types.ts'

/** Codex's hooks, which follow Claude Code's but for the edits and for what happens after a tool. */
export const codex: Form = {
  ...claude,

  // For Codex, a command that exits with an error is still a successful call.
  fires: ({ event }, { outcome }) => outcome === undefined || outcome.failed === (event === 'PostToolUseFailure'),

  input(hook, scene) {
    const { call, outcome } = scene
    const fields = { ...claude.input(hook, scene), model: scene.model, turn_id: scene.turn }
    if (outcome?.shell) return { ...fields, tool_response: { ...outcome.shell, interrupted: false } }
    if (call?.tool !== 'write' && call?.tool !== 'edit') return fields
    // Edit and Write are only aliases for matchers; the hook itself sees apply_patch.
    return { ...fields, tool_name: 'apply_patch', tool_input: { ...call.input, command: patchOf(call) } }
  },

  verdict(hook, reply, call) {
    const verdict = claude.verdict(hook, reply, call)
    // After a tool, a refusal hides the result.
    return hook.moment === 'afterTool' && !hook.background && verdict.block !== undefined
      ? { ...verdict, block: undefined, output: verdict.block }
      : verdict
  },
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
