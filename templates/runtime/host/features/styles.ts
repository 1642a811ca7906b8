import type { StylesData } from '../../data.gen.ts'
import { readDocument, valuesOf } from '../document.ts'
import { fill } from '../fill.ts'
import { isSubagent } from '../message.ts'
import type { Port } from '../port.ts'
import { addSection } from '../register.ts'

export function mount(port: Port, { section, order, field, styles }: StylesData): void {
  const config: Readonly<Record<string, unknown>> = port.config
  addSection(port, {
    name: section,
    order,
    text(agent) {
      const style = styles.find(({ choice }) => choice === config[field])
      if (style === undefined || (agent && isSubagent(agent))) return ''
      return `# Output style: ${style.choice}\n\n${fill(readDocument(port, style.file), valuesOf(port, agent)).trim()}`
    },
  })
}
