import { posix } from 'node:path'
import { addTool, type Port } from 'dshgen/host'
import type { Undo } from './roles/confine.ts'

export const TEXT = { type: 'string', required: true } as const

/** A folder that a model may reorganise: the library or the wiki. */
export interface Tree {
  makeFolder(path: string): Promise<unknown>
  relocate(from: string, to: string): Promise<unknown>
}

/** Adds `<prefix>mkdir`, `<prefix>rename` and `<prefix>move`. */
export function addArrangingTools(port: Port, prefix: string, folder: string, tree: Tree): Undo[] {
  const where = `inside ${folder}/. Paths are relative to the workspace.`
  return [
    addTool(port, {
      name: `${prefix}mkdir`,
      description: `Create a folder ${where}`,
      parameters: { path: TEXT },
      run: async ({ path }) => (await tree.makeFolder(path)) ?? 'Done.',
    }),
    addTool(port, {
      name: `${prefix}rename`,
      description: `Rename a file or folder ${where}`,
      parameters: { directory: TEXT, old_name: TEXT, new_name: TEXT },
      run: async ({ directory, old_name, new_name }) => {
        if (/[\\/]/.test(old_name + new_name)) throw new Error(`Give plain names, or use ${prefix}move.`)
        return (await tree.relocate(`${directory}/${old_name}`, `${directory}/${new_name}`)) ?? 'Done.'
      },
    }),
    addTool(port, {
      name: `${prefix}move`,
      description: `Move a file or folder, keeping its name, to an existing folder ${where}`,
      parameters: { path: TEXT, destination_dir: TEXT },
      run: async ({ path, destination_dir }) =>
        (await tree.relocate(path, `${destination_dir}/${posix.basename(path)}`)) ?? 'Done.',
    }),
  ]
}
