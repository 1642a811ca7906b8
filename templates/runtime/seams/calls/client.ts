import type { ConnectionHandle } from '@deepseek-ai/dsh-client-connection/client'
import { type Address, ownAddress, sharedAddress } from '../../channel.ts'

/**
 * The page cannot see which routes the host half has. Routes came with DSH 0.1.2, which also removed `api` from the
 * page's connection, so that is the test.
 */
export function addressOf(connection: ConnectionHandle, receiver: string): Address {
  return 'api' in connection ? ownAddress(receiver) : sharedAddress(receiver)
}
