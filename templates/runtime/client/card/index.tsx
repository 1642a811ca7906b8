import type { Context } from '@deepseek-ai/cordis'
import { type StateCalls, stateReceiver } from '../../channel.ts'
import type { CardData } from '../../data.gen.ts'
import { inLanguage } from '../../field.ts'
import { addCard } from '../../seams/settings/client.ts'
import { callsTo } from '../calls.ts'
import type { ClientPort } from '../port.ts'
import { optional } from '../report.ts'
import { addToSlot } from '../slot.tsx'
import { addDictionary } from '../words.ts'
import { Reminder } from './card.tsx'
import { showAnswers, translateCommands } from './commands.tsx'
import type { Editor } from './editor.ts'
import { HostLink } from './host-link.ts'
import { type Wording, words } from './words.ts'

/** Shows the fields among DSH's plugin settings. */
export function mount(ctx: Context, port: ClientPort, { namespace, asksHost, ...data }: CardData): void {
  const link = asksHost ? new HostLink(callsTo<StateCalls>(ctx, stateReceiver(port.package))) : undefined
  const content = { ...data, link }
  const wording: Wording = {
    t: addDictionary(ctx, `${port.package}:settings`, words),
    local: (text) => text && inLanguage(text, ctx.locale.getSnapshot().active),
  }
  // On every DSH line this service starts together with the one that the adapter needs. Waiting for it shows whether
  // that one is absent or only late.
  optional(ctx, port, 'the settings card is not shown', ['settingsSchema'], (scope) => {
    const editor = addCard(scope, port, namespace, { ...content, wording })
    addToSlot(scope, 'shell.overlay', { id: `${port.package}:unsaved` }, () => (
      <Reminder {...content} editor={editor} wording={wording} />
    ))
    scope.effect(() => confirmLeaving(editor))
    scope.effect(() => outlastReload(port, editor))
  })
  const switches = content.fields.flatMap((field) => field.command ?? [])
  if (switches.length > 0) translateCommands(ctx, port)
  const commands = [...switches, ...(content.commands ?? [])]
  if (commands.length > 0) showAnswers(ctx, port, commands)
}

/** Has the browser ask before it closes a page with unsaved changes. Returns the undo. */
function confirmLeaving(editor: Editor): () => void {
  const object = (event: Event): void => {
    if (editor.getState().unsaved) event.preventDefault()
  }
  window.addEventListener('beforeunload', object)
  return () => window.removeEventListener('beforeunload', object)
}

/**
 * DSH reloads a client half when its file is touched, as by an install in another profile. Unsaved edits are kept on
 * `window` meanwhile, and not in the browser's storage, where what the user typed would outlive the page.
 */
function outlastReload(port: ClientPort, editor: Editor): () => void {
  const key = Symbol.for(`${port.package} unsaved settings`)
  editor.restore(Reflect.get(window, key) ?? new Map())
  return () => void Reflect.set(window, key, editor.getState().drafts)
}
