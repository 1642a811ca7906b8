import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { LlmCallConfig } from '@deepseek-ai/dsh-llm'
import type { Values } from './fill.ts'
import type { Port } from './port.ts'
import { projectOf } from './project.ts'

/** An adapted document of the package, with its placeholders still in it. */
export function readDocument(port: Port, file: string): string {
  return readFileSync(join(port.paths.root, file), 'utf8')
}

/** The values of a document's placeholders in an agent's session. */
export function valuesOf(port: Port, agent: Agent | undefined): Values {
  const route: Partial<LlmCallConfig> | undefined = agent?.session.requestHeader()?.config ?? agent?.options
  return {
    root: port.paths.root,
    data: port.paths.data,
    workspace: projectOf(port, agent),
    session: agent?.id ?? '<session id>',
    settings: port.settings.shown(),
    effort: route?.reasoningEffort ?? 'default',
  }
}
