import { type Field, sameValue, type Value, type Values } from '../../field.ts'

/** The settings' state, as both of DSH's settings services report it to the browser. */
export interface Snapshot {
  status: 'loading' | 'ready' | 'unavailable'
  value: Values | undefined
  /** The values that apply when the user has saved none. */
  base: unknown
  writable: boolean
}

/** The fields, as either of DSH's settings models offers them. */
export interface Form {
  getSnapshot(): Snapshot
  subscribe(listener: () => void): () => void
  set(field: string, value: unknown): Promise<unknown>
  unset(field: string): Promise<unknown>
}

/** What a control holds: a switch's position, or text as it was typed. */
export type Draft = boolean | string

/** The draft of a secret that the user wants removed. An empty draft leaves a secret as it is. */
export const REMOVAL = false

export type Drafts = ReadonlyMap<string, Draft>

/** One field as the card shows it. */
export interface Row {
  field: Field
  draft: Draft
  /** What the draft means, or undefined if the field does not take it. */
  value: Value | undefined
  inherited: Value
  unsaved: boolean
}

export function rowsOf(fields: Field[], snapshot: Snapshot, drafts: Drafts): Row[] {
  return fields.map((field) => {
    if (field.type === 'secret') return secretRow(field, drafts.get(field.name) ?? '')
    const inherited = (snapshot.base as Values | undefined)?.[field.name] ?? field.default
    const saved = snapshot.value?.[field.name] ?? inherited
    const draft = drafts.get(field.name) ?? draftOf(saved)
    // Showing a value as text can change it: a list's item may hold a line break, or end in a space.
    const shown = [saved, inherited].find((value) => draftOf(value) === draft)
    const value = shown ?? parse(field, draft, inherited)
    return { field, draft, value, inherited, unsaved: !sameValue(value, saved) }
  })
}

function secretRow(field: Field, draft: Draft): Row {
  // A key that is pasted often brings a space along.
  const value = typeof draft === 'string' ? draft.trim() : ''
  return { field, draft, value, inherited: '', unsaved: draft === REMOVAL || value !== '' }
}

export function draftOf(value: Value): Draft {
  if (typeof value === 'object') return value.join('\n')
  return typeof value === 'number' ? String(value) : value
}

function parse(field: Field, draft: Draft, inherited: Value): Value | undefined {
  if (typeof draft === 'boolean') return draft
  switch (field.type) {
    case 'number':
    case 'integer':
      return draft.trim() === '' ? inherited : parseNumber(field, draft)
    case 'list':
      return draft.split('\n').flatMap((line) => line.trim() || [])
    case 'path':
      return draft.trim()
    default:
      return draft
  }
}

function parseNumber({ type, min = -Infinity, max = Infinity }: Field, text: string): number | undefined {
  const number = Number(text)
  const fits = type === 'integer' ? Number.isSafeInteger(number) : Number.isFinite(number)
  return fits && number >= min && number <= max ? number : undefined
}

/** Writes the unsaved rows, and returns those that DSH did not take. A value that is inherited anyway is cleared. */
export async function save(form: Form, rows: Row[]): Promise<Row[]> {
  const unsaved = rows.filter((row) => row.unsaved && row.field.type !== 'secret')
  await Promise.allSettled(
    unsaved.map(({ field, value, inherited }) =>
      sameValue(value, inherited) ? form.unset(field.name) : form.set(field.name, value),
    ),
  )
  // A write that DSH refuses still resolves, so compare the values afterwards.
  return unsaved.filter(({ field, value }) => !sameValue(value, form.getSnapshot().value?.[field.name]))
}
