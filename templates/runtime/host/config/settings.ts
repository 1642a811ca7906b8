import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Source } from '../../channel.ts'
import { type Field, type Localized, sameValue, type Value, type Values } from '../../field.ts'
import { currentValue } from '../../seams/settings/schema.ts'
import { expandHome } from '../data.ts'
import { isHiddenVariable } from '../hidden.ts'
import type { ActionRow } from './card-rows.ts'
import { redact } from './redact.ts'

/** The port's settings. `gen types` adds the fields. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be augmented.
export interface Config {}

/** Says what a setting means for one session, where its value alone would mislead. */
export type Caveat = (agent: Agent) => Localized | undefined

/** The plugin's settings: the profile's values, overridden by those that the user saved. */
export class Settings {
  /**
   * A live member is current at each read; any other keeps the value that it had at the start. A path is absolute.
   * A secret is not enumerable, so that nothing which prints the settings shows it.
   */
  readonly values: Readonly<Record<string, unknown>>
  /** The fields that DSH's settings hold, which are all but the secrets. */
  readonly fields: Field[]
  readonly secretFields: Field[]
  /** The plugin's own context, by which DSH knows whose settings these are. */
  readonly owner: Context
  /** By the name of the field. */
  readonly caveats = new Map<string, Caveat>()
  readonly actionRows = new Map<string, ActionRow>()
  private readonly given: Record<string, unknown>
  private readonly secrets = new Map<string, { value: string; source: Source }>()
  /** Also those that were replaced, as a server may still be using one. */
  private readonly secretNamesByValue = new Map<string, string>()
  private saved: (() => Values) | undefined
  private atStart: Values
  private readonly listeners = new Set<() => void>()

  constructor(owner: Context, fields: Field[], given: Record<string, unknown>) {
    this.owner = owner
    this.fields = fields.filter((field) => field.type !== 'secret')
    this.secretFields = fields.filter((field) => field.type === 'secret')
    this.given = given
    this.atStart = this.snapshot()
    for (const { name, variable = '' } of this.secretFields)
      this.secretNamesByValue.set(process.env[variable] ?? '', name)
    const members = [
      ...this.fields.map((field) => [field.name, { enumerable: true, get: () => this.read(field) }]),
      ...this.secretFields.map((field) => [field.name, { get: () => this.resolve(field).value }]),
    ]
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

  private inForce(field: Field): Value {
    return (field.live ? undefined : this.atStart[field.name]) ?? this.latest(field)
  }

  private read(field: Field): Value {
    const value = this.inForce(field)
    return field.type === 'path' && typeof value === 'string' && value !== '' ? expandHome(value) : value
  }

  /** A field as text: what the user gave, or else DSH's variable, or else the default. */
  private resolve(field: Field): { value: string; source: Source } {
    const secret = this.secrets.get(field.name)
    if (secret) return secret
    const chosen = field.type === 'secret' ? field.default : this.inForce(field)
    // A relative path stays so, as hooks and servers start in the user's project.
    const value = field.type === 'path' && String(chosen).startsWith('~') ? expandHome(String(chosen)) : String(chosen)
    if (!sameValue(chosen, field.default)) return { value, source: 'user' }
    const inherited = field.variable && process.env[field.variable]
    if (inherited) return { value: inherited, source: `$${field.variable}` }
    return { value, source: value === '' ? 'nowhere' : 'default' }
  }

  private get passed(): Field[] {
    return [...this.fields.filter((field) => field.variable !== undefined), ...this.secretFields]
  }

  /** The value of the setting that has this variable; undefined if none has it. It may be a secret. */
  variable(name: string): string | undefined {
    const field = this.passed.find(({ variable, export: exported }) => variable === name || exported === name)
    return field && this.resolve(field).value
  }

  /** Says that variables are not set, and where to set those that stand for a setting. */
  explainUnset(variables: string[]): string {
    const fields = this.passed.filter(({ variable = '' }) => variables.includes(variable))
    const mend = `; give ${fields.map((field) => field.label?.en ?? field.name).join(' and ')} a value on the plugin's card`
    return `${variables.join(', ')} ${variables.length > 1 ? 'are' : 'is'} not set${fields.length > 0 ? mend : ''}`
  }

  /** The settings that the model may see, by their variables. None of them brings out a variable that DSH hides. */
  shown(): Record<string, string> {
    const shown: Record<string, string> = {}
    for (const field of this.fields) {
      if (field.variable === undefined) continue
      const { value, source } = this.resolve(field)
      shown[field.variable] = source.startsWith('$') && isHiddenVariable(field.variable) ? String(field.default) : value
    }
    return shown
  }

  /** The variables for hooks and servers, secrets included. A setting that nobody has given a value sets none. */
  environment(): Record<string, string> {
    return Object.fromEntries(
      this.passed.flatMap((field) => {
        const { value, source } = this.resolve(field)
        return field.export && source !== 'nowhere' ? [[field.export, value]] : []
      }),
    )
  }

  sources(): Record<string, Source> {
    return Object.fromEntries(this.passed.map((field) => [field.name, this.resolve(field).source]))
  }

  /** Changes whenever a part must start again, to see a setting's new value. */
  stampFor(part: string): string {
    const fields = this.passed.filter((field) => field.restarts?.includes(part))
    return JSON.stringify(fields.map((field) => this.resolve(field).value))
  }

  /** Takes the secrets out of a text. */
  redact(text: string): string {
    return redact(text, this.secretNamesByValue)
  }

  /** Takes over what the credential store has for a secret, if anything. */
  adoptSecret(name: string, secret: { value: string; source: Source } | undefined): void {
    if (secret === undefined) this.secrets.delete(name)
    else this.secrets.set(name, secret)
    this.secretNamesByValue.set(secret?.value ?? '', name)
    this.changed()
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
