// @releases >=0.1.7-alpha.1
import { Page } from '../../client/card/card.tsx'
import { Editor } from '../../client/card/editor.ts'
import type { Form } from '../../client/card/form.ts'
import type {} from '../../client/page.tsx'
import { addToSlot } from '../../client/slot.tsx'
import type { CardPlace } from './client.ts'

// The declarations that we check against predate this model.
interface Forms {
  get(rowId: string): Form
}

/** Each package has a page, with a section for its settings. */
export default {
  fits: (ctx) => ctx.get('configForms') !== undefined,
  addCard(ctx, port, _namespace, content) {
    const editor = new Editor((ctx.get('configForms') as Forms).get(port.package), content)
    addToSlot(ctx, 'plugins.bundle.config', { key: port.package }, () => <Page {...content} editor={editor} />)
    return editor
  },
} satisfies CardPlace
