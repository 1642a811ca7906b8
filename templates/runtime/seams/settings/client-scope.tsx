// @releases <0.1.7-alpha.1
import { Card } from '../../client/card/card.tsx'
import { addToSlot } from '../../client/slot.tsx'
import type { Values } from '../../field.ts'
import type { CardPlace } from './client.ts'

/** Settings lists one card for each section of settings.yaml. */
export default {
  fits: (ctx) => ctx.get('settingsScope') !== undefined,
  addCard(ctx, _port, namespace, props) {
    const form = ctx.get('settingsScope')?.bind<Values>({ namespace })
    if (form) addToSlot(ctx, 'settings.plugin.item', { key: namespace }, () => <Card {...props} form={form} />)
  },
} satisfies CardPlace
