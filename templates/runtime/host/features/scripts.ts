import { existsSync } from 'node:fs'
import { dirname, extname, join, resolve } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ScriptsData } from '../../data.gen.ts'
import { nodeProgram } from '../../seams/node.ts'
import { workingDirectoryOf, workspaceOf } from '../../seams/working-directory.ts'
import { variablesFor } from '../environment.ts'
import { withVariables } from '../exports.ts'
import { rootOf } from '../message.ts'
import { isInside, pathInside, realPath } from '../paths.ts'
import type { Port } from '../port.ts'
import { runProcess } from '../process.ts'
import { findProgram } from '../program.ts'
import { pythonOf, pythonVariables } from '../python/environment.ts'
import { addTool } from '../tool.ts'

interface ScriptsConfig {
  scriptTimeoutMs: number
  maxScriptOutputBytes: number
}

const LONGEST_MS = 3_600_000

export function mount(port: Port, data: ScriptsData): void {
  addTool(port, {
    name: data.tool,
    description:
      `Runs one of the ${port.name} plugin's own scripts, without a shell and in the same sandbox as bash. ` +
      'Use it wherever its documents say to run a script, such as `python scripts/x.py ARGS`.',
    parameters: {
      script: {
        type: 'string',
        required: true,
        description: "The script's path among the plugin's files, such as scripts/x.py.",
      },
      args: { type: 'array', items: { type: 'string' }, description: 'Its arguments, one to an item, unquoted.' },
      cwd: {
        type: 'string',
        description: "A folder in the workspace or the plugin's files. Default: the working directory.",
      },
      timeoutMs: { type: 'integer', description: 'How long it may run.' },
    },
    async run({ script, args = [], cwd = '.', timeoutMs }, call) {
      const config = port.config as unknown as ScriptsConfig
      const file = allowedScript(port, data.scripts, script)
      const python = data.python ? pythonOf(port) : (findProgram('python3') ?? 'python')
      const interpreter = { '.py': python, '.sh': 'bash' }[extname(file)] ?? nodeProgram()
      const { agent } = call
      const session = agent && rootOf(port, agent).id
      const variables = variablesFor(port, { kind: 'script', workspace: workspaceOf(agent), session, agent })
      const result = await runProcess(port, {
        ...withVariables([interpreter, file, ...args], {
          ...variables,
          ...pythonVariables(port, python, variables, skillFolderOf(port, file)),
        }),
        cwd: allowedFolder(port, agent, cwd),
        timeoutMs: Math.min(Math.max(timeoutMs ?? config.scriptTimeoutMs, 1), LONGEST_MS),
        maxBytes: config.maxScriptOutputBytes,
        signal: call.signal,
        confinedAs: call,
      })
      return { ...result, script: file, interpreter }
    },
  })
}

/** A skill's scripts import one another from its folder, as in `from scripts.utils import x`. */
function skillFolderOf(port: Port, file: string): string | undefined {
  const folder = dirname(file)
  if (!pathInside(port.paths.payload, folder)) return undefined
  return existsSync(join(folder, 'SKILL.md')) ? folder : skillFolderOf(port, folder)
}

function allowedScript(port: Port, scripts: string[], script: string): string {
  const file = realPath(resolve(port.paths.payload, script))
  const name = pathInside(port.paths.payload, file)
  if (name === undefined) throw new Error(`${script} is outside the plugin's files; run other programs with bash`)
  if (scripts.includes(name)) return file
  const near = scripts.filter((known) => known.endsWith(`/${name.split('/').at(-1)}`))
  throw new Error(
    `${script} is not one of the plugin's scripts${near.length > 0 ? `; did you mean ${near.join(' or ')}?` : ''}`,
  )
}

function allowedFolder(port: Port, agent: Agent | undefined, cwd: string): string {
  const current = workingDirectoryOf(agent)
  const folder = resolve(current, cwd)
  if ([current, workspaceOf(agent), port.paths.payload].some((allowed) => isInside(allowed, folder))) return folder
  throw new Error(`${cwd} is outside both the workspace and the plugin's files`)
}
