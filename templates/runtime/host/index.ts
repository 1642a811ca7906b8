// `dshgen/host`: what a port's host code may import. Each export is kept in later releases.
export type { Config } from './config/settings.ts'
export { expandHome } from './data.ts'
export { reasonOf } from './ledger.ts'
export { isSubagent, pluginMessage, textOf, userMessage } from './message.ts'
export { type Paths, type Port, within } from './port.ts'
export { addCommand, addSection, type Command, type Section } from './register.ts'
export { addStatus, optional, report } from './report.ts'
export { addTool, type Tool } from './tool.ts'
