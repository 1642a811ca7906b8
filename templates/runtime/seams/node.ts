import { isSea } from 'node:sea'
import { findProgram } from '../host/program.ts'

/** A Node for upstream's JavaScript: DSH's own, unless DSH is a single file, which can run nothing but itself. */
export function nodeProgram(): string {
  if (!('pkg' in process) && !isSea()) return process.execPath
  const node = findProgram('node')
  if (node === undefined) throw new Error('node is not on PATH, and this DSH has none to lend; install Node.js')
  return node
}
