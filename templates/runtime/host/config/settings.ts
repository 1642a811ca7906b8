import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Field, Localized, Value, Values } from '../../field.ts'
import { currentValue } from '../../seams/settings/schema.ts'
import { expandHome } from '../data.ts'
import type { ActionRow } from './card-rows.ts'

/** The port's settings. `gen types` adds the fields. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be augmented.
export interface Config {}

/** Says what a setting means for one session, where its value alone would mislead. */
export type Caveat = (agent: Agent) => Localized | undefined

/** The plugin's settings: the profile's values, overridden by those that the user saved. */
export class Settings {
  /** A live member is current at each read; any other keeps the value that it had at the start. A path is absolute. */
  readonly values: Readonly<Record<string, unknown>>
  readonly fields: Field[]
  /** The plugin's own context, by which DSH knows whose settings these are. */
  readonly owner: Context
  /** By the name of the field. */
  readonly caveats = new Map<string, Caveat>()
  readonly actionRows = new Map<string, ActionRow>()
  private readonly given: Record<string, unknown>
  private saved: (() => Values) | undefined
  private atStart: Values
  private readonly listeners = new Set<() => void>()

  constructor(owner: Context, fields: Field[], given: Record<string, unknown>) {
    this.owner = owner
    this.fields = fields
    this.given = given
    this.atStart = this.snapshot()
    const members = fields.map((field) => [field.name, { enumerable: true, get: () => this.read(field) }])
    this.values = Object.defineProperties({}, Object.fromEntries(members))
  }

  /** The value that the profile gives a field. */
  fromProfile(field: Field): Value {
    return (currentValue(this.given[field.name]) ?? field.default) as Value
  }

  private latest(field: Field): Value {
    return this.saved?.()[field.name] ?? this.fromProfile(field)
  }

  private snapshot(): Values {
    return Object.fromEntries(this.fields.map((field) => [field.name, this.latest(field)]))
  }

  private read(field: Field): Value {
    const value = (field.live ? undefined : this.atStart[field.name]) ?? this.latest(field)
    return field.type === 'path' && typeof value === 'string' && value !== '' ? expandHome(value) : value
  }

  /** Whether every field that switches the part is true. */
  enables(part: string): boolean {
    return this.fields.every((field) => !field.switches?.includes(part) || this.read(field) === true)
  }

  /**
   * Overrides the profile's values with saved ones. They remain if the settings service stops, so that no switch flips
   * back by itself.
   */
  adopt(saved: () => Values): void {
    const first = this.saved === undefined
    this.saved = saved
    if (first) this.atStart = this.snapshot()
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
