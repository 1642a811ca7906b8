// `dshgen/client`: what a port's client code may import. Each export is kept in later releases.
export type { ClientPort } from './port.ts'
