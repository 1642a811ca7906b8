import type { SectionData } from '../../data.gen.ts'
import { valuesOf } from '../document.ts'
import { fill } from '../fill.ts'
import type { Port } from '../port.ts'
import { addSection } from '../register.ts'

export function mount(port: Port, sections: SectionData[]): void {
  const config: Readonly<Record<string, unknown>> = port.config
  for (const { name, order, text, when = [] } of sections) {
    const switchedOn = (): string[] => when.filter(({ field }) => config[field] === true).map((extra) => extra.text)
    addSection(port, {
      name,
      order,
      text: (agent) => [fill(text, valuesOf(port, agent)), ...switchedOn()].join('\n\n'),
    })
  }
}
