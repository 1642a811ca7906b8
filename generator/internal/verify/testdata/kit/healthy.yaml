# Makes every kind of promise, and keeps it. It also needs another plugin's service.
spec: 1
package: {name: dsh-kit, license: MIT}
source: {path: plugin}
requires: [sh, kit-absent-linter]
agents: {delegate: true, exclude: [querier]}
hooks: {exclude: [kit-absent-interpreter]}
mcp:
  servers:
    notes: {command: node, args: ["${DSH_PLUGIN_ROOT}/server.js"]}
    keyed: {command: node, args: ["${DSH_PLUGIN_ROOT}/server.js"], env: {KEY: "${KIT_UNSET_KEY}"}}
scripts: {include: [scripts]}
protect: [payload/notes]
workflows: true
permissions:
  deny: [Read(*.pem), Edit(/vendor/**), Bash(kit-fetch * | sh), TodoWrite, WebFetch(domain:kit.test)]
  ask: [Bash(kit-publish *)]
host: {entry: companion-user.ts, inject: [companion], services: [companion]}
announce: {text: Kit is installed., when: {terse: Be terse.}}
config:
  terse: {type: boolean}

tests:
  messages, commands and calls:
    files: {docs/notes.txt: "Ship from ${DSH_WORKSPACE} on Friday."}
    steps:
      - {user: My password is swordfish., refused: no secrets, sent: {lacks: swordfish}}
      - {user: /review main, sent: Review the branch main.}
      - {tool: read, args: {file_path: docs/notes.txt}, returns: "Ship from ${DSH_WORKSPACE}"}
      - {tool: write, args: {file_path: .env, content: x}, refused: .env is protected, leaves: {.env: null, docs/notes.txt: ""}}
      - {tool: bash, args: {command: git push, description: Push}, asks: Push for real?, approve: false, refused: rejected}
      - {tool: mcp__notes__echo, returns: echoed}
      - {tool: kit_script, args: {script: "${DSH_PLUGIN_ROOT}/scripts/count.sh"}, returns: counted}
  a setting:
    config: {terse: true}
    steps: [{user: Hello., sent: Be terse.}]
  a subagent, in a fresh workspace and with the defaults again:
    files: {own.txt: Mine}
    steps:
      - tool: kit_agent
        args: {agent: reader, prompt: Look.}
        subagent:
          sent: {has: You are the reader., lacks: Be terse.}
          calls:
            - {tool: read, args: {file_path: own.txt}, returns: Mine}
            - {tool: write, args: {file_path: new.txt, content: x}, refused: write}
          says: All is well.
        returns: All is well.
        leaves: {new.txt: null, docs/notes.txt: null}
  a server that waits:
    steps: [{tool: mcp__keyed__echo, returns: echoed}]
