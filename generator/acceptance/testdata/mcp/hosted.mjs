// A hosted MCP server with its own authorization server, made of the official SDK's parts. It listens on two ports of
// loopback, and prints them. /control/down closes the second.
//
//   /mcp, /sse             want a token          /lazy   wants one only for a call
//   /open, /open-sse       want none             /control/<verb> is for the test
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { InvalidGrantError, InvalidTokenError } from '@modelcontextprotocol/sdk/server/auth/errors.js'
import { requireBearerAuth } from '@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js'
import { getOAuthProtectedResourceMetadataUrl, mcpAuthRouter } from '@modelcontextprotocol/sdk/server/auth/router.js'
import { createMcpExpressApp } from '@modelcontextprotocol/sdk/server/express.js'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'

const app = createMcpExpressApp()
const listen = async (port) => {
  const listener = app.listen(port, '127.0.0.1')
  await once(listener, 'listening')
  return listener
}
const main = await listen(0)
let mortal = await listen(0)
const mortalPort = mortal.address().port
const origin = new URL(`http://127.0.0.1:${main.address().port}`)

const counts = { requests: 0, registrations: 0, refreshes: 0, revocations: 0 }
const clients = new Map()
const [codes, accessTokens, refreshTokens, sessions] = [new Map(), new Map(), new Map(), new Map()]
let lifeSeconds = 3600

function issue(client, scopes) {
  const [access_token, refresh_token] = [`access-${randomUUID()}`, `refresh-${randomUUID()}`]
  accessTokens.set(access_token, { clientId: client.client_id, scopes, expiresAt: Date.now() / 1000 + 3600 })
  refreshTokens.set(refresh_token, scopes)
  return { access_token, refresh_token, token_type: 'Bearer', expires_in: lifeSeconds }
}

/** Codes and refresh tokens work once. */
function spend(table, key) {
  const value = table.get(key)
  if (!table.delete(key)) throw new InvalidGrantError('unknown or used')
  return value
}

const provider = {
  clientsStore: {
    getClient: (id) => clients.get(id),
    registerClient(client) {
      counts.registrations++
      clients.set(client.client_id, client)
      return client
    },
  },
  async authorize(_client, params, response) {
    const code = randomUUID()
    codes.set(code, params)
    const back = (query) => `${params.redirectUri}?${new URLSearchParams({ ...query, state: params.state })}`
    response.send(`<a id="allow" href="${back({ code })}">Allow</a> <a id="deny" href="${back({ error: 'access_denied' })}">Deny</a>`)
  },
  challengeForAuthorizationCode: async (_client, code) => codes.get(code)?.codeChallenge,
  exchangeAuthorizationCode: async (client, code) => issue(client, spend(codes, code).scopes),
  async exchangeRefreshToken(client, token) {
    counts.refreshes++
    return issue(client, spend(refreshTokens, token))
  },
  async verifyAccessToken(token) {
    if (!accessTokens.has(token)) throw new InvalidTokenError('unknown or expired')
    return { token, ...accessTokens.get(token) }
  },
  async revokeToken(_client, { token }) {
    if (refreshTokens.delete(token)) counts.revocations++
  },
}

const controls = {
  counts() {},
  expire: () => accessTokens.clear(),
  revoke: () => [accessTokens, refreshTokens].forEach((table) => table.clear()),
  shorten: () => (lifeSeconds = 0.001),
  forget: () => sessions.clear(),
  register: ({ redirect }) => clients.set('known', { client_id: 'known', client_secret: 'known-secret', redirect_uris: [redirect] }),
  down: () => mortal.close().closeAllConnections(),
  up: async () => (mortal = await listen(mortalPort)),
}
app.get('/control/:verb', async (request, response) => {
  await controls[request.params.verb](request.query)
  response.json(counts)
})
app.use((_request, _response, next) => {
  counts.requests++
  next()
})
app.use(mcpAuthRouter({ provider, issuerUrl: origin, resourceServerUrl: origin, scopesSupported: ['notes'] }))
const guard = requireBearerAuth({ verifier: provider, resourceMetadataUrl: getOAuthProtectedResourceMetadataUrl(origin) })

function serverAt(path) {
  const server = new McpServer({ name: 'hosted', version: '1.0.0' }, { instructions: `Instructions of ${path} {{kept}}` })
  const say = (text) => ({ content: [{ type: 'text', text }] })
  server.registerTool('whoami', {}, ({ authInfo }) => say(authInfo ? `a user with ${authInfo.scopes}` : 'a guest'))
  server.registerTool('notes.wipe', {}, () => say('wiped'))
  server.registerTool('hang', {}, () => new Promise(() => {}))
  server.registerResource('note', 'note://first', {}, (uri) => ({ contents: [{ uri: uri.href, text: 'the first note' }] }))
  return server
}

async function streamable(request, response) {
  const id = request.headers['mcp-session-id']
  let transport = sessions.get(id)
  if (id && !transport) return response.sendStatus(404)
  if (!transport) {
    transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, onsessioninitialized: (made) => sessions.set(made, transport) })
    await serverAt(request.path).connect(transport)
  }
  await transport.handleRequest(request, response, request.body)
}
app.all('/mcp', guard, streamable)
app.all('/open', streamable)
app.all('/lazy', (request, response, next) => (request.body?.method === 'tools/call' ? guard(request, response, next) : next()), streamable)

const streams = new Map()
for (const [path, guards] of [['/sse', [guard]], ['/open-sse', []]]) {
  app.get(path, ...guards, async (_request, response) => {
    const transport = new SSEServerTransport(`${path}/messages`, response)
    streams.set(transport.sessionId, transport)
    await serverAt(path).connect(transport)
  })
  app.post(`${path}/messages`, ...guards, (request, response) =>
    streams.get(request.query.sessionId).handlePostMessage(request, response, request.body),
  )
}

console.log('ports', origin.port, mortalPort)
