// What both halves know of a setting. The generator writes it; see feature.Field.

export type Value = boolean | number | string | readonly string[]

export type Values = Readonly<Record<string, Value>>

export interface Localized {
  en: string
  zh?: string
}

export interface Field {
  name: string
  type: 'boolean' | 'number' | 'integer' | 'string' | 'enum' | 'list' | 'path'
  default: Value
  min?: number
  max?: number
  values?: string[]
  live?: boolean
  command?: string
  switches?: string[]
  label?: Localized
  description?: Localized
}

export function sameValue(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other)
}
