import type { ConnectionHandle } from '@deepseek-ai/dsh-client-connection/client'
import { type Address, ownAddress, sharedAddress } from '../../channel.ts'

/** The page cannot see the host's routes. They came with DSH 0.1.2, which also took `api` from the page's connection. */
export function addressOf(connection: ConnectionHandle, receiver: string): Address {
  return 'api' in connection ? ownAddress(receiver) : sharedAddress(receiver)
}
