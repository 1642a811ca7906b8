// @releases <0.1.7-alpha.1
import type { Context } from '@deepseek-ai/cordis'
import { Card } from '../../client/card/card.tsx'
import { Editor } from '../../client/card/editor.ts'
import { addToSlot } from '../../client/slot.tsx'
import type { Values } from '../../field.ts'
import type { CardPlace } from './client.ts'

/** Settings lists one card for each section of settings.yaml. */
export default {
  fits: (ctx) => ctx.get('settingsScope') !== undefined,
  addCard(ctx, _port, namespace, content) {
    const scopes = ctx.get('settingsScope') as Context['settingsScope']
    const editor = new Editor(scopes.bind<Values>({ namespace }), content)
    addToSlot(ctx, 'settings.plugin.item', { key: namespace }, () => <Card {...content} editor={editor} />)
    return editor
  },
} satisfies CardPlace
