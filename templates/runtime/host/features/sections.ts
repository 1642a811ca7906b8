import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SectionData } from '../../data.gen.ts'
import { toolNamesOf } from '../../seams/tools/host.ts'
import { valuesOf } from '../document.ts'
import { fill } from '../fill.ts'
import { keepsTool } from '../keep-tools.ts'
import { isSubagent } from '../message.ts'
import { type Port, within } from '../port.ts'
import { addSection } from '../register.ts'

export function mount(port: Port, sections: SectionData[]): void {
  const config: Readonly<Record<string, unknown>> = port.config
  for (const section of sections) {
    const { name, order, when = [] } = section
    const switchedOn = (): string[] => when.filter(({ field }) => config[field] === true).map((extra) => extra.text)
    const text = (agent: Agent | undefined): string =>
      [fill(textFor(port, section, agent), valuesOf(port, agent)), ...switchedOn()].filter(Boolean).join('\n\n')
    addSection(port, { name, order, text })
  }
}

function textFor(port: Port, { text, subagent }: SectionData, agent: Agent | undefined): string {
  if (subagent === undefined || agent === undefined || !isSubagent(agent)) return text
  const tools = toolNamesOf(within(port, agent.ctx), agent).filter((tool) => keepsTool(agent, tool))
  if (!tools.includes('skill')) return ''
  return tools.includes('subagent') ? subagent.delegating : subagent.plain
}
