import type { Context } from '@deepseek-ai/cordis'
import type { CardContent } from '../../client/card/card.tsx'
import type { Editor } from '../../client/card/editor.ts'
import type { ClientPort } from '../../client/port.ts'
import { type Adapter, pickAdapter } from '../../line.ts'
import forms from './client-forms.tsx'
import scope from './client-scope.tsx'

export interface CardPlace extends Adapter<Context> {
  addCard(ctx: Context, port: ClientPort, namespace: string, content: CardContent): Editor
}

/** Shows the card where this DSH keeps its plugins' settings, and returns its editor. */
export const addCard: CardPlace['addCard'] = (ctx, port, namespace, content) =>
  pickAdapter(port, 'its settings service', ctx, [scope, forms]).addCard(ctx, port, namespace, content)
