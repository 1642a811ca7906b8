import { existsSync } from 'node:fs'
import { copyFile, mkdir, mkdtemp, rm } from 'node:fs/promises'
import { join, posix } from 'node:path'
import type { NpmData, NpmProject } from '../../data.gen.ts'
import { moveUnlessTaken } from '../paths.ts'
import type { Port } from '../port.ts'
import { runProcess } from '../process.ts'
import { findProgram } from '../program.ts'
import { addStatus, report } from '../report.ts'

const TIMEOUT_MS = 120_000
const LOG_BYTES = 4000
const REASON_LINES = 3
/** A user's .npmrc commonly names these, and DSH would remove them. */
const REGISTRY_VARIABLES = ['NPM_TOKEN', 'NODE_AUTH_TOKEN']

/** Installs each project's packages in the working copy, once. One that fails is tried again at the next start. */
export async function mount(port: Port, { projects }: NpmData): Promise<void> {
  if (port.paths.installed === undefined) throw new Error('there is no working copy to install packages in')
  const modulesOf = ({ folder }: NpmProject): string => join(port.paths.payload, folder, 'node_modules')
  const isInstalled = (project: NpmProject): boolean => existsSync(modulesOf(project))
  addStatus(port, 'npm', () => projects.map((project) => ({ folder: project.folder, installed: isInstalled(project) })))
  for (const project of projects.filter((project) => !isInstalled(project))) {
    await install(port, project, modulesOf(project)).catch((error: unknown) => {
      const what = `the packages of ${posix.join(project.folder, 'package.json')} are missing`
      report(port, `${what}, and are tried again when DSH restarts`, error)
    })
  }
}

/** Works in a folder of its own, so that upstream's installer settings are not read and a failure leaves nothing. */
async function install(port: Port, { folder, files, command }: NpmProject, modules: string): Promise<void> {
  const [name = '', ...args] = command
  const program = findProgram(name)
  if (program === undefined) throw new Error(`${name} is not on PATH`)
  const cwd = await mkdtemp(join(port.paths.root, 'installing-'))
  try {
    for (const file of files) await copyFile(join(port.paths.payload, folder, file), join(cwd, file))
    const env = Object.fromEntries(REGISTRY_VARIABLES.map((key) => [key, process.env[key] ?? '']))
    const result = await runProcess(port, {
      argv: [program, ...args],
      cwd,
      env,
      timeoutMs: TIMEOUT_MS,
      maxBytes: LOG_BYTES,
    })
    if (result.timedOut) throw new Error(`${name} did not finish in ${TIMEOUT_MS / 1000} s; check the network`)
    if (result.exitCode !== 0) throw new Error(`${name} failed: ${reasonIn(result.stderr || result.stdout)}`)
    await mkdir(join(cwd, 'node_modules'), { recursive: true })
    await moveUnlessTaken(join(cwd, 'node_modules'), modules)
  } finally {
    await rm(cwd, { recursive: true, force: true })
  }
}

function reasonIn(log: string): string {
  const lines = log.split('\n').map((line) => line.replace(/^npm (?:error|ERR!)/, '').trim())
  return lines.filter(Boolean).slice(0, REASON_LINES).join('; ')
}
