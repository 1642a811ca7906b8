# The twin of healthy.yaml. The test damages the built package further.
spec: 1
package: {name: dsh-kit, license: MIT}
source: {path: plugin}
payload: {exclude: [lib]}
requires: [sh, kit-absent-linter]
agents: {delegate: true, exclude: [searcher]}
hooks: true
mcp:
  servers:
    notes: {command: node, args: ["${DSH_PLUGIN_ROOT}/server.js"]}
    looping: {command: node, args: ["${DSH_PLUGIN_ROOT}/server.js", dies]}
    dead: {command: node, args: [-e, process.exit(1)]}
    bound: {command: node, args: ["${DSH_PLUGIN_ROOT}/server.js"], session: true}
    brief: {command: node, args: ["${DSH_PLUGIN_ROOT}/server.js", dies], session: true}
scripts: {include: [scripts]}
protect: [payload/notes, payload/hooks]
workflows: true
lsp: true
permissions: {deny: [Read(*.pem), Edit(/vendor/**)], ask: [Bash(kit-publish *)]}

tests:
  guard: {steps: [{tool: write, args: {file_path: .env, content: x}, refused: .env is protected}]}
  failure: {steps: [{user: Go.}, {tool: read, args: {file_path: absent.txt}, returns: x}]}
  reason: {steps: [{tool: misspelt, refused: is protected}]}
  result: {steps: [{tool: mcp__notes__echo, returns: REDACTED}]}
  unsent: {steps: [{user: /review main, sent: Review the tag}]}
  leaked: {steps: [{tool: mcp__notes__echo, sent: {lacks: echoed}}]}
  unasked: {steps: [{tool: mcp__notes__echo, asks: Really}]}
  asked: {steps: [{tool: bash, args: {command: git push, description: Push}, returns: x}]}
  kept: {files: {a.txt: A}, steps: [{user: Go., leaves: {a.txt: null}}]}
  unmade: {steps: [{user: Go., leaves: {a.txt: A}}]}
  no subagent: {steps: [{tool: kit_agent, args: {agent: reader, prompt: ""}, subagent: {sent: reader}}]}
  subagent:
    steps: [{tool: kit_agent, args: {agent: reader, prompt: Look.}, subagent: {calls: [{tool: mcp__notes__echo, refused: may not}]}}]
  sound: {steps: [{tool: mcp__notes__echo, returns: echoed}]}
