import { type HostState, type StateCalls, stateReceiver } from '../../channel.ts'
import { hasStore, NO_STORE, removeSecret, setSecret } from '../../seams/credentials.ts'
import { reasonOf } from '../ledger.ts'
import type { Port } from '../port.ts'
import { serveAs } from '../serve.ts'
import { serverRows } from './server-rows.ts'

/** A secret becomes a variable, and a program with too long a variable cannot start. */
const LONGEST_SECRET = 16_384

/** Answers the card about what DSH's settings do not hold. Secrets come in by these calls, and never go out. */
export function card(port: Port): void {
  const { settings } = port
  serveAs<StateCalls>(port, stateReceiver(port.package), {
    async state() {
      const state: HostState = { sources: settings.sources(), rows: [...serverRows(port), ...(await rowsOf(port))] }
      return settings.secretFields.length === 0 || (await hasStore(port)) ? state : { ...state, noStore: NO_STORE }
    },
    async press({ row, button }) {
      try {
        return await settings.actionRows.get(row)?.press(button)
      } catch (error) {
        throw new Error(settings.redact(reasonOf(error)))
      }
    },
    async saveSecret({ name, value }) {
      if (!settings.secretFields.some((field) => field.name === name)) throw new Error(`${name} is no secret setting`)
      if (typeof value !== 'string' || value.length > LONGEST_SECRET || value.includes('\0')) {
        throw new Error(`a secret is text of at most ${LONGEST_SECRET} characters`)
      }
      await (value === '' ? removeSecret(port, name) : setSecret(port, name, value))
    },
  })
}

function rowsOf({ settings }: Port): Promise<HostState['rows']> {
  const rows = [...settings.actionRows].map(async ([id, row]) => {
    try {
      return { id, label: row.label, ...(await row.state()) }
    } catch (error) {
      return { id, label: row.label, text: { en: settings.redact(reasonOf(error)) }, problem: true, buttons: [] }
    }
  })
  return Promise.all(rows)
}
