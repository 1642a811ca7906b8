import readline from 'node:readline'
const send = (id, result) => console.log(JSON.stringify({ jsonrpc: '2.0', id, result }))
readline.createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line)
  if (method === 'initialize') send(id, { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'db', version: '1' } })
  else if (method === 'tools/list') send(id, { tools: [{ name: 'query', description: 'Answers.', inputSchema: { type: 'object', properties: {} } }] })
  else if (method === 'tools/call') send(id, { content: [{ type: 'text', text: `in ${process.cwd() === process.env.PLUGIN_ROOT ? "its own folder" : process.cwd()}` }] })
  else if (id !== undefined) send(id, {})
})
