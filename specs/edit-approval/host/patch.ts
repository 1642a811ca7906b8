import { writeTargets } from 'dshgen/host'
import { type Note, noteRow, type Question, type Row } from '../reason.ts'
import { type Arguments, textOf } from './simulate.ts'

const HEADERS: [start: string, note: Note][] = [
  ['*** Add File: ', 'createFile'],
  ['*** Update File: ', 'changeFile'],
  ['*** Delete File: ', 'deleteFile'],
  ['*** Move to: ', 'moveFile'],
]

/** A patch is a diff already, so every line of it is shown as it is. DSH finds the places, and checks them. */
export function patchQuestion(tool: string, args: Arguments, nameOf: (path: string) => string): Question {
  const lines = textOf(args, 'input').trim().split(/\r?\n/)
  const rows = lines.filter((line) => !/^\*\*\* (Begin|End) Patch$/.test(line)).map((line) => rowOf(line, nameOf))
  return { tool, subject: [...new Set(writeTargets(tool, args).map(nameOf))].join(', '), rows }
}

function rowOf(line: string, nameOf: (path: string) => string): Row {
  const [start, note] = HEADERS.find(([header]) => line.startsWith(header)) ?? []
  if (start && note) return noteRow(note, nameOf(line.slice(start.length).trimEnd()))
  if (line.startsWith('@@')) return noteRow('gap', line.slice(2))
  if (line.startsWith('+')) return { kind: 'added', text: line.slice(1) }
  if (line.startsWith('-')) return { kind: 'removed', text: line.slice(1) }
  return { kind: 'same', text: line.replace(/^ /, '') }
}
