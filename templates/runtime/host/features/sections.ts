import { fill } from '../fill.ts'
import type { Port } from '../port.ts'
import { addSection } from '../register.ts'

interface StaticSection {
  name: string
  order: number
  text: string
}

export function mount(port: Port, sections: StaticSection[]): void {
  for (const section of sections) addSection(port, { ...section, text: fill(section.text, port.paths.root) })
}
