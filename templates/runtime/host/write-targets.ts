import { resolve } from 'node:path'
import { possiblePaths } from '../seams/file-paths.ts'

type Arguments = Readonly<Record<string, unknown>>

/** The tools that change files, on any release. */
export const WRITE_TOOLS = ['apply_patch', 'edit', 'str_replace_editor', 'write']

const PATCH_TARGET = /^\s*(?:\*\*\* (?:(?:Add|Update|Delete) File|Move to):|\+\+\+ b\/|--- a\/)\s*(.+?)\s*$/gm
const OUTPUT_FLAG = /^(?:--(?:out|out-dir|output|output-dir|dir|dest|destination|target)|-o)(?:=(.*))?$/s

/** The paths that a call of one of DSH's file-writing tools would change. Throws if that cannot be told. */
export function writeTargets(tool: string, args: Arguments): string[] {
  if (tool === 'str_replace_editor' && args.command === 'view') return []
  const texts = (values: unknown[]): string[] => values.filter((value) => typeof value === 'string')
  const targets =
    tool === 'apply_patch'
      ? texts(Object.values(args)).flatMap((patch) =>
          texts(Array.from(patch.matchAll(PATCH_TARGET), ([, path]) => path)),
        )
      : texts([args.file_path, args.path])
  if (targets.length === 0) throw new Error('the call names no file')
  return targets
}

/** The paths that a script's usual output flags name. Relative ones start from the folder that it runs in. */
export function scriptTargets(args: Arguments, workingDirectory: string): string[] {
  const words = Array.isArray(args.args) ? args.args.map(String) : []
  const cwd = resolve(workingDirectory, String(args.cwd ?? '.'))
  return words.flatMap((word, i) => {
    const flag = OUTPUT_FLAG.exec(word)
    const value = flag ? (flag[1] ?? words[i + 1]) : undefined
    return value === undefined ? [] : possiblePaths(cwd, value)
  })
}
