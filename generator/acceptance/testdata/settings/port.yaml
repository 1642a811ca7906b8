spec: 1
package:
  name: "@kit/dsh-panel"
  title: {en: Panel kit, zh: 面板工具}
  description: {en: Has a setting of every type., zh: 包含每一种类型的设置。}
  license: MIT
announce: {text: The panel kit is installed.}
status: true
config:
  announce: {type: boolean, live: true, command: panel-announce, switches: status, label: {en: Announce, zh: 告知模型}}
  retries: {type: integer, default: 3, min: 1, max: 9, live: true, label: {en: Retries, zh: 重试次数}, description: How often a call is tried.}
  ratio: {type: number, default: 0.5, live: true, label: Ratio}
  greeting: {type: string, default: "<b>{hi}</b>", live: true, label: "Greeting {x} <i>"}
  effort: {type: enum, values: [low, high], live: true, label: Effort}
  tags: {type: list, default: [a], live: true, label: Tags}
  log: {type: path, live: true, label: Log file}
  cache: {type: path, default: ~/cache}
host: {entry: host/index.ts, inject: [tools]}
client: {entry: client/index.tsx, inject: [slots, locale]}
