// `dshgen/client`: what a port's client code may import. Each export is kept in later releases.
export { type CallHost, hostCalls } from './calls.ts'
export { addPage } from './page.tsx'
export type { ClientPort } from './port.ts'
export { optional, report } from './report.ts'
export { addToSlot, type SlotProps } from './slot.tsx'
export { addWords, type Translate, type Words } from './words.ts'
