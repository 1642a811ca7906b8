import { setTimeout as sleep } from 'node:timers/promises'
import { workspaceOf } from '../../seams/working-directory.ts'
import type { Port } from '../port.ts'
import { answerProbe } from '../probe.ts'
import type { Connection } from './connection.ts'
import type { Server } from './server.ts'

const WATCH_MS = 2000

/** A bound server has no process until it is called, so the probe starts one, and sees whether it stays up. */
export function answerProcessProbe(port: Port, { name }: Server, connect: (workspace: string) => Connection): void {
  answerProbe(port, `process ${name}`, async (agent) => {
    const connection = connect(workspaceOf(agent))
    try {
      await connection.open()
      await connection.list()
      await sleep(WATCH_MS)
      return { drops: connection.broken ? 1 : 0 }
    } finally {
      await connection.close()
    }
  })
}
