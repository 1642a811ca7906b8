import type { Context } from '@deepseek-ai/cordis'
import { type CardProps, Page } from '../../../client/card/card.tsx'
import type { Form } from '../../../client/card/form.ts'
import type { ClientPort } from '../../../client/port.ts'
import { addToSlot } from '../../../client/slot.tsx'
import { wrongLine } from '../../../line.ts'

// The declarations that we check against predate this model.
interface Forms {
  get(rowId: string): Form
}

declare module '@deepseek-ai/dsh-client-ui-slots' {
  interface SlotMap {
    'plugins.bundle.config': { kind: 'keyed'; scope: 'root' }
  }
}

/** From DSH 0.1.7, each package has a page, with a section for its settings. */
export function addCard(ctx: Context, port: ClientPort, _namespace: string, props: Omit<CardProps, 'form'>): void {
  const form = (ctx.get('configForms') as Forms | undefined)?.get(port.package)
  if (form === undefined) throw wrongLine(port, 'its settings service')
  addToSlot(ctx, 'plugins.bundle.config', { key: port.package }, () => <Page {...props} form={form} />)
}
