import type { Field } from './schema.ts'

/** The port's settings. Its generated declarations add the fields. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be augmented.
export interface Config {}

export class Settings {
  readonly values: Readonly<Record<string, unknown>>
  private readonly fields: Field[]
  private readonly listeners = new Set<() => void>()

  constructor(fields: Field[], given: Record<string, unknown>) {
    this.fields = fields
    this.values = given
  }

  /** Whether every field that switches the part is true. */
  enables(part: string): boolean {
    return this.fields.every((field) => !field.switches?.includes(part) || this.values[field.name] === true)
  }

  /** Calls back after a live field changes, and returns the undo. */
  watch(listener: () => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }
}
