title: Features
codes:
  agent-delegate:
    meaning: >-
      `agents.unlisted` or `agents.writes` is set without `agents.delegate`. Both act through the tool that it adds.
    example: >-
      `agents: {writes: {planner: ["plans/**"]}}`
    fix: >-
      Add `delegate: true`, or remove the key.

  agent-none:
    meaning: >-
      `agents.delegate` is on, but the port has no agent, and no text that picks a subagent's model or names another
      plugin's agent, so the tool is not added.
    example: >-
      `agents: {delegate: true}` for a plugin that has only skills.
    fix: >-
      Remove `delegate`, or point `agents.from` at the agents' files.

  agent-tool:
    meaning: >-
      An agent's header lists a tool, or a limit on one, that cannot be carried to DSH as written. The message says what
      becomes of it.
    example: >-
      An agent's `tools` names a tool that DSH has nothing for.
    fix: >-
      Nothing is needed if the agent can work without it. Otherwise change its instructions with an override.

  announce-when:
    meaning: >-
      A key of `announce.when` is not the name of a boolean setting.
    example: >-
      `when: {strict: Be strict.}` with no `config.strict`.
    fix: >-
      Declare the setting under `config` with `type: boolean`, or correct the name.

  bundle:
    meaning: >-
      esbuild reports a problem in the port's own TypeScript, or the entry module does not export `apply`.
    example: >-
      A missing brace in `host/index.ts`.
    fix: >-
      Correct the code at the place shown. An entry needs `export function apply(ctx, port)`.

  bundle-import:
    meaning: >-
      The port's code imports something that it would not find at run time: a missing file, a file outside the spec's
      folder, an undeclared package, or a module of the other half.
    example: >-
      The client half imports `node:fs`.
    fix: >-
      For the host half, list npm packages under `package.dependencies`. For the client half, install them in a
      `node_modules` beside the spec, and leave work that needs Node to the host half.

  display-icon:
    meaning: >-
      `package.icon` is not an image that DSH shows, or its content is not the format that its name says.
    example: >-
      A GIF, or a JPEG saved as `icon.png`.
    fix: >-
      Use an SVG, PNG, JPEG or WebP file with the matching ending.

  python-requirement:
    meaning: >-
      An entry of `python.requirements` is not pinned to one version.
    example: >-
      `pyyaml>=6`
    fix: >-
      Write `name==version`, as in `pyyaml==6.0.3`.

  python-version:
    meaning: >-
      `python.version` is not a lower bound on Python 3.
    example: >-
      `version: latest`
    fix: >-
      Write it as `">=3.11"`.

  scripts-none:
    meaning: >-
      `scripts` is on, but the payload has no script for the tool to run.
    example: >-
      Upstream's scripts are all `.mjs`, and the default takes only `.py` and `.sh`.
    fix: >-
      Check `scripts.include` and `payload.include`, or remove `scripts`.

  agent-no-tools:
    meaning: >-
      An agent lists its tools, and none of them exists in DSH or in the package, so it could do nothing but answer.
    example: >-
      `tools: mcp__db__query` in a plugin that has no server `db`.
    fix: >-
      Turn `mcp` on, or declare the server under `mcp.servers`.
    waiver: >-
      List the agent under `agents.exclude`.

  workflow-left-off:
    meaning: >-
      A saved workflow will not run. Either DSH's engine cannot run its script, or a document calls it and the spec does not
      turn `workflows` on.
    example: >-
      The script passes `isolation: 'worktree'` to `agent()`.
    fix: >-
      Read the script and add `workflows: true`. For a script that cannot run, tell the model what to do instead with a note.
    waiver: >-
      With `workflows` on, list the script's path under `commands.exclude`.
    traits: [about-upstream-code]

  workflow-agent:
    meaning: >-
      A workflow's script starts an agent that the package cannot start, so a run fails when it gets there.
    example: >-
      `agent(prompt, {agentType: 'other-plugin:reviewer'})`
    fix: >-
      If the agent is the plugin's own, set `agents.delegate: true`. Otherwise list the script's path under `commands.exclude`.
    traits: [about-upstream-code]

  agent-skill:
    meaning: >-
      An agent's `skills` names a skill that the package cannot preload. It is a warning if the skill should be the plugin's own.
      Another plugin's skill is looked for when the agent starts.
    example: >-
      `skills: [kit:style]`, with `style` under `skills.exclude`.
    fix: >-
      Carry the skill, or install the plugin that has it.
    waiver: >-
      List the agent under `agents.exclude`.
