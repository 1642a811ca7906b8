import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-client-locale/client'
import type {} from '@deepseek-ai/dsh-client-runtime/client'
import type {} from '@deepseek-ai/dsh-client-ui-settings/client'
import type { ClientPort } from 'dshgen/client'
import { Steps } from './steps.tsx'
import { words } from './words.ts'

export function apply(ctx: Context, port: ClientPort): void {
  ctx.effect(() => ctx.locale.register('gen-example', words))
  const t = ctx.locale.bind('gen-example')
  ctx.slots.inject('settings.section', () =>
    ctx.slots.register({ name: 'settings.section', id: port.name, order: 90, label: () => t('title') }, () => (
      <Steps t={t} />
    )),
  )
}
