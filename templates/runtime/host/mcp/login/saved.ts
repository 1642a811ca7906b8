import type {
  AuthorizationServerMetadata,
  OAuthClientInformationMixed,
  OAuthTokens,
} from '@modelcontextprotocol/sdk/shared/auth.js'
import { getSecret, removeSecret, setSecret } from '../../../seams/credentials.ts'
import { isFields, parseFields } from '../../json.ts'
import type { Port } from '../../port.ts'
import type { Server } from '../server.ts'

const FORMAT = 1

/** A login, as DSH's credential store holds it. */
export interface Saved {
  /** The address that the tokens were given for. They are sent to no other. */
  url: string
  /** Who gave the tokens, and so the only one who gets the refresh token. */
  issuer: string
  metadata?: AuthorizationServerMetadata | undefined
  resource?: string | undefined
  client: OAuthClientInformationMixed
  tokens: OAuthTokens
  /** When the tokens came, in milliseconds since 1970. */
  receivedAt: number
}

export function secretNameOf(server: Server): string {
  return `oauth_${server.name}`
}

/** A value that is damaged, or of a later format, counts as no login, and stays until the next one. */
export async function readSaved(port: Port, server: Server): Promise<Saved | undefined> {
  const fields = parseFields((await getSecret(port, secretNameOf(server))) ?? '')
  const usable = fields?.format === FORMAT && isFields(fields.tokens) && isFields(fields.client)
  return usable ? (fields as unknown as Saved) : undefined
}

export function writeSaved(port: Port, server: Server, saved: Saved | undefined): Promise<void> {
  const name = secretNameOf(server)
  return saved ? setSecret(port, name, JSON.stringify({ ...saved, format: FORMAT })) : removeSecret(port, name)
}
