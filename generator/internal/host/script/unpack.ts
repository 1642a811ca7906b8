// A plugin that copies DSH's code out of the wheel's executable, and then ends it.
import fs from 'node:fs'
import path from 'node:path'

/** The executable's virtual file system does not support fs.cpSync. */
function copyTree(from: string, to: string): void {
  if (!fs.statSync(from).isDirectory()) {
    fs.writeFileSync(to, fs.readFileSync(from))
    return
  }
  fs.mkdirSync(to, { recursive: true })
  for (const name of fs.readdirSync(from)) copyTree(path.join(from, name), path.join(to, name))
}

export function apply(_ctx: unknown, { into }: { into: string }): void {
  // The entry script lies in the packaged project's folder, or in its node_modules.
  const [project = ''] = path.dirname(process.argv[1] ?? '').split(`${path.sep}node_modules${path.sep}`)
  copyTree(path.join(project, 'node_modules'), path.join(into, 'node_modules'))
  process.exit(0)
}
