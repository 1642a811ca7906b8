import { join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-skill'
import type { DelegateAgent } from '../../data.gen.ts'
import { workspaceOf } from '../../seams/working-directory.ts'
import { readDocument, valuesOf } from '../document.ts'
import { fill } from '../fill.ts'
import type { Port } from '../port.ts'
import { report } from '../report.ts'
import { describeFence } from './fence.ts'
import { PLAIN_PERSONA } from './general.ts'
import { describeRules } from './shell-rules.ts'

/** An agent's instructions, then its limits, then the plugin's own skills that it preloads. */
export function personaOf(port: Port, delegate: DelegateAgent, parent: Agent): string {
  const { file, dir, commands, fence, starts, skills = [] } = delegate
  if (file === '') return PLAIN_PERSONA
  const { payload } = port.paths
  const read = (document: string): string => fill(readDocument(port, document), valuesOf(port, parent)).trimEnd()
  return [
    read(file),
    `Files that these instructions name by a relative path may be under ${join(payload, dir)}.`,
    ...(commands ? [describeRules(commands, payload)] : []),
    ...(fence ? [describeFence(fence, workspaceOf(parent))] : []),
    ...(starts ? [describeStarts(starts)] : []),
    ...skills.map((skill) => preloaded(skill.name, read(skill.file), join(payload, skill.dir))),
  ].join('\n\n')
}

export function describeStarts(names: readonly string[]): string {
  return `You may start only these agents: ${names.join(', ')}.`
}

/**
 * The skills that an agent preloads from the project or another plugin. As in the source host, it starts without a
 * missing one.
 */
export async function otherSkillsOf(port: Port, delegate: DelegateAgent, parent: Agent): Promise<string[]> {
  const texts: string[] = []
  for (const name of delegate.otherSkills ?? []) {
    const skill = await port.ctx.get('skills')?.get(name, { cwd: workspaceOf(parent), scope: parent })
    const base = skill?.resourceBase
    if (skill?.invocation.modelInvocable)
      texts.push(preloaded(name, skill.content, base?.kind === 'directory' ? base.path : undefined))
    else report(port, `agent ${delegate.name} starts without the skill ${name}`, 'the model has no such skill')
  }
  return texts
}

function preloaded(name: string, text: string, folder: string | undefined): string {
  const paths = folder === undefined ? '' : ` Its relative paths start from ${folder}.`
  return `The skill ${name} is already loaded for you.${paths}\n\n<skill_content name="${name}">\n${text}\n</skill_content>`
}
