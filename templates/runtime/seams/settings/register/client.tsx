import type { Context } from '@deepseek-ai/cordis'
import { Card, type CardProps } from '../../../client/card/card.tsx'
import type { ClientPort } from '../../../client/port.ts'
import { addToSlot } from '../../../client/slot.tsx'
import type { Values } from '../../../field.ts'
import { wrongLine } from '../../../line.ts'

/** Up to DSH 0.1.5, Settings lists one card for each section of settings.yaml. */
export function addCard(ctx: Context, port: ClientPort, namespace: string, props: Omit<CardProps, 'form'>): void {
  const form = ctx.get('settingsScope')?.bind<Values>({ namespace })
  if (form === undefined) throw wrongLine(port, 'its settings service')
  addToSlot(ctx, 'settings.plugin.item', { key: namespace }, () => <Card {...props} form={form} />)
}
