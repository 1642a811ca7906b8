import type { OAuthClientProvider, OAuthDiscoveryState } from '@modelcontextprotocol/sdk/client/auth.js'
import {
  auth,
  discoverAuthorizationServerMetadata,
  extractWWWAuthenticateParams,
} from '@modelcontextprotocol/sdk/client/auth.js'
import type { OAuthClientInformationMixed, OAuthTokens } from '@modelcontextprotocol/sdk/shared/auth.js'
import { OAuthMetadataSchema } from '@modelcontextprotocol/sdk/shared/auth.js'
import { reasonOf } from '../../ledger.ts'
import { Unreachable } from '../faults.ts'
import type { Launch, Server } from '../server.ts'
import { fetchPrivately, requirePrivate } from './issuer.ts'
import type { Redirect } from './redirect.ts'
import type { Saved } from './saved.ts'

/** A login that waits for the user's browser. */
export interface Flow {
  /** The page to open. */
  page: string
  /** Trades what the browser came back with for tokens. */
  finish(query: URLSearchParams): Promise<Saved>
}

export interface FlowRequest {
  server: Server
  launch: Launch
  redirect: Redirect
  clientName: string
  lackedScope: string | undefined
}

/** Has the SDK find the authorization server, register a client with it, and make a PKCE challenge. */
export async function beginFlow({ server, launch, redirect, clientName, lackedScope }: FlowRequest): Promise<Flow> {
  const { clientId, clientSecret, scopes, resource } = launch.login
  const challenge = await challengeOf(server, launch)
  // Nothing is stored until the login has worked, so one that fails leaves the earlier one in place.
  let discovery = await declaredDiscovery(launch)
  let client: OAuthClientInformationMixed | undefined = clientId
    ? { client_id: clientId, ...(clientSecret && { client_secret: clientSecret }) }
    : undefined
  let tokens: OAuthTokens | undefined
  let verifier = ''
  let page: URL | undefined
  const provider: OAuthClientProvider = {
    redirectUrl: redirect.url,
    clientMetadata: {
      client_name: clientName,
      redirect_uris: [redirect.url],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    },
    state: () => redirect.state,
    clientInformation: () => client,
    saveClientInformation(given) {
      client = given
    },
    tokens: () => undefined,
    saveTokens(given) {
      tokens = given
    },
    codeVerifier: () => verifier,
    saveCodeVerifier(given) {
      verifier = given
    },
    discoveryState: () => discovery,
    saveDiscoveryState(given) {
      discovery = given
    },
    redirectToAuthorization(url) {
      page = url
    },
    ...(resource && { validateResourceURL: async () => new URL(resource) }),
  }
  const scope = scopes || lackedScope || challenge.scope
  const { resourceMetadataUrl } = challenge
  const options = {
    serverUrl: launch.url,
    fetchFn: fetchPrivately,
    ...(scope && { scope }),
    ...(resourceMetadataUrl && { resourceMetadataUrl }),
  }
  await auth(provider, options).catch((error: unknown) => {
    if (client) throw error
    const mend = `give a client's id under mcp.servers.${server.name}.login in the port's spec, or set a token as the plugin's README says`
    throw new Error(`it did not register DSH as a client (${reasonOf(error).slice(0, 200)}); ${mend}`)
  })
  const { href, searchParams: asked } = requirePrivate(String(page))
  return {
    page: href,
    async finish(query) {
      const authorizationCode = codeIn(query, discovery)
      await auth(provider, { ...options, authorizationCode })
      if (!tokens || !client || !discovery) throw new Error('no token was given')
      const { authorizationServerUrl: issuer, authorizationServerMetadata: metadata } = discovery
      const granted = { ...(asked.has('scope') && { scope: String(asked.get('scope')) }), ...tokens }
      return {
        url: launch.url,
        issuer,
        metadata,
        resource: asked.get('resource') ?? undefined,
        client,
        tokens: granted,
        receivedAt: Date.now(),
      }
    },
  }
}

function codeIn(query: URLSearchParams, discovery: OAuthDiscoveryState | undefined): string {
  // RFC 9207: a code from another authorization server must not be sent to this one.
  const [from, expected] = [query.get('iss'), discovery?.authorizationServerMetadata?.issuer]
  if (from && expected && from !== expected) throw new Error(`the answer came from ${from}, and not from ${expected}`)
  const code = query.get('code')
  if (code) return code
  throw new Error(
    `it was refused (${[query.get('error') ?? 'no code', query.get('error_description')].filter(Boolean).join(': ')})`,
  )
}

/** A server's answer to a request without a token may say where its metadata is, and which scopes it wants. */
async function challengeOf(
  server: Server,
  { url, headers }: Launch,
): Promise<ReturnType<typeof extractWWWAuthenticateParams>> {
  const sent = new Headers({
    ...headers,
    Accept: 'application/json, text/event-stream',
    'Content-Type': 'application/json',
  })
  sent.delete('Authorization')
  const ping =
    server.sse === 'only' ? {} : { method: 'POST', body: JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' }) }
  const response = await fetchPrivately(requirePrivate(url), { ...ping, headers: sent, redirect: 'manual' }).catch(
    (error: unknown) => Promise.reject(new Unreachable(error)),
  )
  await response.body?.cancel()
  return extractWWWAuthenticateParams(response)
}

/** What the server's settings give in place of discovery. */
async function declaredDiscovery({ login }: Launch): Promise<OAuthDiscoveryState | undefined> {
  const { metadataUrl, authorizationUrl, tokenUrl, clientId } = login
  if (metadataUrl) {
    const response = await fetchPrivately(metadataUrl)
    if (!response.ok) throw new Error(`${metadataUrl} answered HTTP ${response.status}`)
    const metadata = OAuthMetadataSchema.parse(await response.json())
    return { authorizationServerUrl: metadata.issuer, authorizationServerMetadata: metadata }
  }
  if (!authorizationUrl || !tokenUrl) return undefined
  const { origin } = new URL(authorizationUrl)
  // The settings do not say where a client registers.
  const published = clientId
    ? undefined
    : await discoverAuthorizationServerMetadata(origin, { fetchFn: fetchPrivately })
  return {
    authorizationServerUrl: origin,
    // The issuer's name is not known, so an answer is not held against it.
    authorizationServerMetadata: {
      issuer: '',
      authorization_endpoint: authorizationUrl,
      token_endpoint: tokenUrl,
      ...(published?.registration_endpoint && { registration_endpoint: published.registration_endpoint }),
      response_types_supported: ['code'],
      // Gemini CLI, whose settings these are, sends a secret in the request's body. The SDK would use a header.
      token_endpoint_auth_methods_supported: ['client_secret_post', 'none'],
    },
  }
}
