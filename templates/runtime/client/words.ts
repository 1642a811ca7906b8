import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-client-locale/client'
import type { ClientPort } from './port.ts'

/** Texts by language. English names the keys, and stands in for a missing language. */
export interface Words<Key extends string> {
  en: Record<Key, string>
  zh?: Record<NoInfer<Key>, string>
}

/** Gives a text in the user's language, with each `{name}` filled in. */
export type Translate<Key extends string> = (key: Key, values?: Record<string, string | number>) => string

/** Adds the port's dictionary, and returns its reader. Call it once for a port. Needs `locale`. */
export function addWords<Key extends string>(ctx: Context, port: ClientPort, words: Words<Key>): Translate<Key> {
  return addDictionary(ctx, port.package, words)
}

export function addDictionary<Key extends string>(ctx: Context, namespace: string, words: Words<Key>): Translate<Key> {
  for (const [language, texts] of Object.entries(words)) {
    ctx.effect(() => ctx.locale.register(namespace, language, texts))
  }
  return ctx.locale.bind(namespace)
}
