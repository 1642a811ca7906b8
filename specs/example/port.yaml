# A Claude Code plugin of our own, ported like any other. It needs no network.
spec: 1
dsh: auto
name: example
package:
  name: dsh-gen-example
  version: 0.1.0
  title: {en: Port a plugin, zh: 移植插件}
  description: {en: Helps you port an agent plugin to DSH with gen., zh: 帮助你用 gen 把智能体插件移植到 DSH。}
  license: MIT
source: {path: plugin}
agents: {delegate: true}
status: true
client:
  entry: client/index.tsx
  inject: [slots, locale]

tests:
  /port has the model load the skill, for the source that the user names:
    steps:
      - user: /port acme/kit
        sent: ["follow it for this source: acme/kit", port-a-plugin]
      - tool: skill
        args: {name: port-a-plugin}
        returns: gen init
  the status finds the files intact:
    steps:
      - {tool: example_status, returns: '"intact":true'}
