import type { Context } from '@deepseek-ai/cordis'
import type { ComponentType } from 'react'
import type { ClientPort } from './port.ts'
import { optional } from './report.ts'
import { addToSlot } from './slot.tsx'

// The declarations that we check against predate these slots.
declare module '@deepseek-ai/dsh-client-ui-slots' {
  interface SlotMap {
    'plugins.bundle.config': { kind: 'keyed'; scope: 'root' }
    'plugins.detail.section': {
      kind: 'list'
      scope: 'root'
      owner: { subject: { kind: string; pkg?: { name: string } } }
    }
  }
}

/** Adds the port's own page to DSH's Settings and, from DSH 0.1.7, to its entry on the Plugins page. Needs `slots`. */
export function addPage(ctx: Context, port: ClientPort, { label }: { label(): string }, Page: ComponentType): void {
  addToSlot(ctx, 'settings.section', { id: port.name, order: 90, label }, () => <Page />)
  // The forms came with the Plugins page, and start together with the service that this waits for.
  optional(ctx, port, 'the page is not on the Plugins page', ['settingsSchema'], (scope) => {
    if (scope.get('configForms') !== undefined) addToEntry(scope, port, Page)
  })
}

function addToEntry(ctx: Context, port: ClientPort, Page: ComponentType): void {
  // The entry's own slot, at its top, holds one component, and that is the card's if there is one.
  if (port.hasCard) {
    addToSlot(ctx, 'plugins.detail.section', { id: port.package }, ({ subject }) =>
      subject.kind === 'bundle' && subject.pkg?.name === port.package ? <Page /> : null,
    )
  } else {
    addToSlot(ctx, 'plugins.bundle.config', { key: port.package }, () => <Page />)
  }
}
