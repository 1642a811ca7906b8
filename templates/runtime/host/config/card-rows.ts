import type { ActionRowState } from '../../channel.ts'
import type { Localized } from '../../field.ts'
import type { Port } from '../port.ts'

/** A row of the settings card that shows how something stands, with buttons that act at once. */
export interface ActionRow {
  label: Localized
  /** Asked every few seconds while the card is open. It goes to the browser, so it must hold no secret. */
  state(): ActionRowState | Promise<ActionRowState>
  /** The message of a throw shows in the row. A URL that is returned opens in a new tab. */
  press(button: string): Promise<string | undefined>
}

/** Adds a row above the card's fields, for as long as the part lasts. */
export function addActionRow(port: Port, id: string, row: ActionRow): void {
  port.ctx.effect(() => {
    port.settings.actionRows.set(id, row)
    return () => port.settings.actionRows.delete(id)
  })
}
