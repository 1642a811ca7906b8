// @releases >=0.1.7-alpha.1
import { Page } from '../../client/card/card.tsx'
import type { Form } from '../../client/card/form.ts'
import { addToSlot } from '../../client/slot.tsx'
import type { CardPlace } from './client.ts'

// The declarations that we check against predate this model.
interface Forms {
  get(rowId: string): Form
}

declare module '@deepseek-ai/dsh-client-ui-slots' {
  interface SlotMap {
    'plugins.bundle.config': { kind: 'keyed'; scope: 'root' }
  }
}

/** Each package has a page, with a section for its settings. */
export default {
  fits: (ctx) => ctx.get('configForms') !== undefined,
  addCard(ctx, port, _namespace, props) {
    const form = (ctx.get('configForms') as Forms).get(port.package)
    addToSlot(ctx, 'plugins.bundle.config', { key: port.package }, () => <Page {...props} form={form} />)
  },
} satisfies CardPlace
