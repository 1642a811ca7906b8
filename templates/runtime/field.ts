// The types of a setting, shared by both halves.

import type { Field, Localized } from './data.gen.ts'

export type { Field, Localized } from './data.gen.ts'

export type Value = Field['default']

export type Values = Readonly<Record<string, Value>>

export function sameValue(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other)
}

/** English stands in for a language that the text lacks. */
export function inLanguage(text: Localized, language: string): string {
  return (language.startsWith('zh') && text.zh) || text.en
}
