# yaml-language-server: $schema=.dshgen/port.schema.json
# A port of kit 1.0.0: 1 skill, 1 command, 1 agent, 1 hook.
spec: 1

package:
  name: dsh-kit
  version: 1.0.0
  description: "Keeps notes tidy."
  license: MIT

source:
  path: plugin
  dialect: claude

# RUNS UPSTREAM'S CODE on the user's machine. Read these hooks, or remove the line below.
#   SessionStart hook: echo Notes are in notes/.
hooks: true

agents:
  delegate: true # each agent can run as a subagent, with only its own tools
