import { createHash } from 'node:crypto'
import { constants, existsSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readdir, readFile, realpath, rm, stat, symlink, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import type { WorkingCopyData } from '../../data.gen.ts'
import { readProvenance } from '../integrity.ts'
import { moveUnlessTaken } from '../paths.ts'
import type { Paths, Port } from '../port.ts'

/** The package's manifest would set the module type of upstream's scripts. */
const NOT_COPIED = ['package.json', 'node_modules']
/** Another profile may still use an earlier build's copy. */
const KEPT_MS = 30 * 24 * 3_600_000

/** Moves the plugin's paths to a copy of its package. Each build has its own, made at its first start. */
export async function mount(port: Port, { links }: WorkingCopyData): Promise<void> {
  const installed = port.paths.installed ?? port.paths.root
  const copies = join(port.paths.home, 'plugin-files', port.name)
  const copy = join(copies, await digestOf(installed))
  if (!existsSync(copy)) {
    await mkdir(copies, { recursive: true })
    const unfinished = await mkdtemp(join(copies, 'unfinished-'))
    try {
      await fill(unfinished, installed, links)
      await moveUnlessTaken(unfinished, copy)
    } finally {
      await rm(unfinished, { recursive: true, force: true })
    }
  }
  await utimes(copy, new Date(), new Date())
  // A script that checks whether it is the main module compares its argument with its real path.
  const root = await realpath(copy)
  Object.assign(port.paths, { root, payload: join(root, 'payload'), installed } satisfies Partial<Paths>)
  await removeUnused(copies)
}

/** PROVENANCE.json has the digest of each file of the payload, so those are not read. */
async function digestOf(root: string): Promise<string> {
  const hash = createHash('sha256')
  const add = async (name: string): Promise<void> => {
    const path = join(root, name)
    if ((await stat(path)).isFile()) hash.update(`${name}\0`).update(await readFile(path))
    else for (const child of (await readdir(path)).sort()) await add(join(name, child))
  }
  for (const name of await namesToCopy(root)) if (name !== 'payload') await add(name)
  return hash.digest('hex').slice(0, 16)
}

async function namesToCopy(root: string): Promise<string[]> {
  return (await readdir(root)).filter((name) => !NOT_COPIED.includes(name)).sort()
}

async function fill(copy: string, root: string, links: Record<string, string>): Promise<void> {
  for (const name of await namesToCopy(root)) {
    await cp(join(root, name), join(copy, name), { recursive: true, mode: constants.COPYFILE_FICLONE })
  }
  // Outside node_modules, Node warns about each module below a package.json that names no type.
  for (const { path, addedBy } of (await readProvenance(root))?.files ?? []) {
    const file = join(copy, 'payload', path)
    if (addedBy === 'gen' && path === 'package.json' && (await readFile(file, 'utf8')).trim() === '{}') await rm(file)
  }
  // On Windows, making a link takes a privilege.
  for (const [name, target] of process.platform === 'win32' ? [] : Object.entries(links)) {
    if (name.startsWith('payload/')) await rm(join(copy, name))
    if (!existsSync(join(copy, name))) await symlink(target, join(copy, name))
  }
}

async function removeUnused(copies: string): Promise<void> {
  for (const name of await readdir(copies)) {
    const used = await stat(join(copies, name)).catch(() => undefined)
    if (used && Date.now() - used.mtimeMs > KEPT_MS) await rm(join(copies, name), { recursive: true, force: true })
  }
}
