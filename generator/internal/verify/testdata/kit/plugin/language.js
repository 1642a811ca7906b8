// A language server that knows nothing about any file.
let unread = ''
process.stdin.on('data', (chunk) => {
  unread += chunk
  for (let head; (head = /^Content-Length: (\d+)\r\n\r\n/.exec(unread)) && unread.length >= head[0].length + +head[1]; ) {
    const end = head[0].length + +head[1]
    const { id, method } = JSON.parse(unread.slice(head[0].length, end))
    unread = unread.slice(end)
    if (method === 'exit') process.exit()
    const result = method === 'initialize' ? { capabilities: { hoverProvider: true, textDocumentSync: 1 } } : null
    const answer = JSON.stringify({ jsonrpc: '2.0', id, result })
    if (id !== undefined) process.stdout.write(`Content-Length: ${answer.length}\r\n\r\n${answer}`)
  }
})
