import type { Context } from '@deepseek-ai/cordis'
import type { Field, Value, Values } from '../../field.ts'
import { currentValue } from '../../seams/settings/schema.ts'
import { expandHome } from '../data.ts'

/** The port's settings. `gen types` adds the fields. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be augmented.
export interface Config {}

/** The plugin's settings: the profile's, under those that the user saved. */
export class Settings {
  /** Each member is current at each read, and a path is absolute. */
  readonly values: Readonly<Record<string, unknown>>
  readonly fields: Field[]
  /** The plugin's own context, by which DSH knows whose settings these are. */
  readonly owner: Context
  private readonly given: Record<string, unknown>
  private saved: (() => Values) | undefined
  private readonly listeners = new Set<() => void>()

  constructor(owner: Context, fields: Field[], given: Record<string, unknown>) {
    this.owner = owner
    this.fields = fields
    this.given = given
    const members = fields.map((field) => [field.name, { enumerable: true, get: () => this.read(field) }])
    this.values = Object.defineProperties({}, Object.fromEntries(members))
  }

  /** The value that the profile gives a field. */
  fromProfile(field: Field): Value {
    return (currentValue(this.given[field.name]) ?? field.default) as Value
  }

  private read(field: Field): Value {
    const value = (field.live ? this.saved?.()[field.name] : undefined) ?? this.fromProfile(field)
    return field.type === 'path' && typeof value === 'string' && value !== '' ? expandHome(value) : value
  }

  /** Whether every field that switches the part is true. */
  enables(part: string): boolean {
    return this.fields.every((field) => !field.switches?.includes(part) || this.read(field) === true)
  }

  /** Lays saved values over the profile's. They stay if their service goes, so that no switch flips back unasked. */
  adopt(saved: () => Values): void {
    this.saved = saved
    this.changed()
  }

  /** Calls back after a live field changes, and returns the undo. */
  watch(listener: () => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  changed(): void {
    for (const listener of [...this.listeners]) listener()
  }
}
