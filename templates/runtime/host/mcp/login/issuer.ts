// Requests to the authorization server that issues a login's tokens.
import { refreshAuthorization, selectClientAuthMethod } from '@modelcontextprotocol/sdk/client/auth.js'
import {
  OAuthError,
  ServerError,
  TemporarilyUnavailableError,
  TooManyRequestsError,
} from '@modelcontextprotocol/sdk/server/auth/errors.js'
import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js'
import type { Saved } from './saved.ts'

const WAIT_MS = 30_000

export function isLoopback({ hostname }: URL): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(hostname)
}

/** Throws unless what is sent to the address is hidden from the network. */
export function requirePrivate(address: string | URL): URL {
  const url = new URL(address)
  if (url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url))) return url
  throw new Error(`a login needs https, and ${url.protocol}//${url.host} is not`)
}

export const fetchPrivately: FetchLike = async (url, init) =>
  fetch(requirePrivate(url), { ...init, signal: AbortSignal.timeout(WAIT_MS) })

/** Trades the refresh token for new tokens. Gives undefined if the login is over, and throws if that is not known. */
export async function renew(saved: Saved): Promise<Saved | undefined> {
  const { issuer, metadata, client, resource, tokens } = saved
  if (!tokens.refresh_token) return undefined
  try {
    const renewed = await refreshAuthorization(issuer, {
      ...(metadata && { metadata }),
      ...(resource && { resource }),
      clientInformation: client,
      refreshToken: tokens.refresh_token,
      fetchFn: fetchPrivately,
    })
    return { ...saved, tokens: renewed, receivedAt: Date.now() }
  } catch (error) {
    const mayPass = [ServerError, TemporarilyUnavailableError, TooManyRequestsError].some(
      (kind) => error instanceof kind,
    )
    if (error instanceof OAuthError && !mayPass) return undefined
    throw error
  }
}

/** Asks the issuer to cancel the tokens (RFC 7009), and tells whether it did. The SDK has no call for this. */
export async function revoke({ metadata, client, tokens }: Saved): Promise<boolean> {
  if (!metadata || !('revocation_endpoint' in metadata) || typeof metadata.revocation_endpoint !== 'string')
    return false
  const { client_id, client_secret } = client
  const method = selectClientAuthMethod(client, metadata.token_endpoint_auth_methods_supported ?? [])
  const body = new URLSearchParams({ token: tokens.refresh_token ?? tokens.access_token, client_id })
  if (method === 'client_secret_post' && client_secret) body.set('client_secret', client_secret)
  const headers = new Headers()
  if (method === 'client_secret_basic') headers.set('Authorization', `Basic ${btoa(`${client_id}:${client_secret}`)}`)
  return fetchPrivately(metadata.revocation_endpoint, { method: 'POST', redirect: 'error', headers, body }).then(
    ({ ok }) => ok,
    () => false,
  )
}
