// An MCP server with one tool. With the argument "dies", it ends soon after it has listed it.
const results = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'kit', version: '1' } }),
  'tools/list': () => {
    if (process.argv[2] === 'dies') setTimeout(() => process.exit(1), 300)
    return { tools: [{ name: 'echo', description: 'Echoes.', inputSchema: { type: 'object', properties: {} } }] }
  },
  'tools/call': () => ({ content: [{ type: 'text', text: 'echoed' }] }),
}

require('node:readline')
  .createInterface({ input: process.stdin })
  .on('line', (line) => {
    const { id, method, params } = JSON.parse(line)
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method]?.(params) ?? {} }))
  })
