import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-client-locale/client'
import type {} from '@deepseek-ai/dsh-client-runtime/client'
import type {} from '@deepseek-ai/dsh-client-ui-conversation/client'
import type {} from '@deepseek-ai/dsh-client-ui-layout/client'
import type {} from '@deepseek-ai/dsh-client-ui-settings/client'
import type {} from '@deepseek-ai/dsh-client-ui-settings-plugins/client'
import type {} from '@deepseek-ai/dsh-client-ui-sidebar/client'
import type { EntryKeyOf, KindOptions, MatchedShare, PropsRuntime, SlotMap } from '@deepseek-ai/dsh-client-ui-slots'
import type {} from '@deepseek-ai/dsh-client-ui-tool/client'
import { type ComponentType, type ReactNode, useSyncExternalStore } from 'react'

type SlotName = keyof SlotMap & string

/** What DSH passes to a component in this slot. `Matched` is what a chain entry's `select` returned. */
export type SlotProps<Name extends SlotName, Matched = never> = PropsRuntime<Name> &
  MatchedShare<SlotMap[Name], Matched>

/** The registry without its types, which cannot follow a slot name that is not yet known. */
interface Slots {
  inject(name: string, register: () => () => void): () => void
  register(options: object, component: unknown): () => void
}

/**
 * Shows a component in a slot for as long as DSH has that slot, and returns the undo. Needs `slots`.
 * The options depend on the slot: `id` in a list, `key` in a keyed slot, `select` in a chain.
 */
export function addToSlot<Name extends SlotName, Matched = never>(
  ctx: Context,
  name: Name,
  options: KindOptions<Name, EntryKeyOf<Name>, Matched>,
  component: ComponentType<SlotProps<Name, NoInfer<Matched>>>,
): () => void {
  const slots: Slots = ctx.slots
  const translated = followingLanguage(ctx, component)
  return slots.inject(name, () => slots.register({ ...options, name }, translated))
}

/** Draws a component again when the user changes the language. */
function followingLanguage<Props extends object>(ctx: Context, Component: ComponentType<Props>): ComponentType<Props> {
  const subscribe = (changed: () => void): (() => void) => ctx.get('locale')?.subscribe(changed) ?? (() => {})
  const language = (): string | undefined => ctx.get('locale')?.getSnapshot().active
  return function Translated(props: Props): ReactNode {
    useSyncExternalStore(subscribe, language)
    return <Component {...props} />
  }
}
