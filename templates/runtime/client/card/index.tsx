import type { Context } from '@deepseek-ai/cordis'
import type { CardData } from '../../data.gen.ts'
import { addCard } from '../../seams/settings/client.ts'
import type { ClientPort } from '../port.ts'
import { optional } from '../report.ts'
import { addDictionary } from '../words.ts'
import { type Wording, words } from './words.ts'

/** Shows the live fields among DSH's plugin settings. */
export function mount(ctx: Context, port: ClientPort, { namespace, ...content }: CardData): void {
  const wording: Wording = {
    t: addDictionary(ctx, `${port.package}:settings`, words),
    local: (text) => (ctx.locale.getSnapshot().active.startsWith('zh') && text?.zh) || text?.en,
  }
  // On every line, this service comes with the one that the adapter needs: so the adapter can tell absent from late.
  optional(ctx, port, 'the settings card is not shown', ['settingsSchema'], (scope) =>
    addCard(scope, port, namespace, { ...content, wording }),
  )
}
