// What DSH would refuse once the user had approved it. Asking first would waste the user's answer.
import type { Context } from '@deepseek-ai/cordis'
import type { FileSystem, FsInfo, FsTarget } from '@deepseek-ai/dsh-fs'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { reasonOf } from 'dshgen/host'
import { type Arguments, WouldFail } from './simulate.ts'

/** Throws WouldFail if the model has not read the file as it is now. It makes the same check as DSH's tools. */
export async function checkRead(ctx: Context, call: ToolExecution, target: FsTarget, info: FsInfo): Promise<void> {
  const intent = await (call.name === 'write'
    ? ctx.waterfall('fs/write-intent', target, call, () => undefined)
    : ctx.waterfall('fs/edit-intent', target, call, () => undefined)
  ).catch((error: unknown) => {
    throw new WouldFail(`${reasonOf(error)}; read the file, then try again`)
  })
  if (intent === undefined) return
  if (!('version' in intent)) throw new WouldFail('it exists, and has not been read; read the file, then try again')
  if (intent.version !== info.version) throw new WouldFail('it has changed since it was read; read it again')
}

/** Throws WouldFail if the sandbox keeps the call from the file. DSH itself asks about a call that widens the sandbox. */
export async function checkSandbox(ctx: Context, fs: FileSystem, call: ToolExecution, target: FsTarget): Promise<void> {
  const policy = fs.sandboxMode && ctx.get('sandboxPolicy')?.resolve({ session: call.agent?.session })
  const widens = (call.arguments as Arguments).sandbox_permissions !== undefined
  if (!policy || policy.mode === 'danger-full-access' || widens) return
  // Loaded here, because a failed import at the top of the file would take the whole gate with it.
  const { escalationHintMarker, sandboxDenialMarker, writableRoots } = await import('@deepseek-ai/dsh-sandbox')
  const roots = await Promise.all(writableRoots(policy).map((root) => fs.resolve(root)))
  if (roots.some((root) => fs.contains(root, target))) return
  const hint = call.name === 'str_replace_editor' ? '' : `\n${escalationHintMarker('operation')}`
  throw new WouldFail(sandboxDenialMarker(policy.mode) + hint)
}
