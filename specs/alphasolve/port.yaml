# AlphaSolve is a Python program, not a plugin. Only its role prompts are taken; the workflow is in host/.
spec: 1
dsh: auto
package:
  name: dsh-alphasolve
  version: 0.1.0
  title: AlphaSolve
  description:
    en: A team of agents that proposes, verifies and revises propositions until one solves problem.md.
    zh: 由多个智能体提出、验证并修订命题，直到解决 problem.md 中的问题。
  license: MIT
  notice: The role prompts are adapted from AlphaSolve, copyright 2025 tanzcoding, under the MIT licence.
  readme: usage.md

source:
  git: https://github.com/tanzcoding/AlphaSolve
  commit: f1177f74216a08fac312e16e2843e8e1110513fe
  dir: src/alphasolve
  dialect: none
payload:
  include: prompts/*.md
  exclude: [prompts/verifier.md, prompts/verifier_adversarial.md]
  add:
    prompts/judge.md: prompts/judge.md
    prompts/namer.md: prompts/namer.md
    prompts/preflight.md: prompts/preflight.md
    prompts/verifier_format_references.md: prompts/verifier_format_references.md
    python/kernel.py: python/kernel.py
adapt:
  files: prompts/*.md
  use: rules.yaml

config:
  defaultCapacity:
    type: integer
    default: 2
    min: 1
    max: 16
    label: {en: Workers at once, zh: 并行求解任务数}
    description:
      en: How many workers may run at once.
      zh: 最多同时运行多少个求解任务。
  defaultDetailedTrace:
    type: boolean
    default: true
    label: {en: Keep traces, zh: 保留轨迹}
    description:
      en: Keeps role traces, from which the curator writes knowledge/.
      zh: 保留各角色的轨迹，整理者据此写入 knowledge/。
  pythonTimeoutMs:
    type: integer
    default: 300000
    min: 1000
    max: 86400000
    label: {en: Python time limit (ms), zh: Python 时限（毫秒）}
    description:
      en: How long one Python call may run.
      zh: 一次 Python 调用最长可运行多久。
  pythonMaxOutputChars:
    type: integer
    default: 65536
    min: 100
    label: {en: Python output kept, zh: 保留的 Python 输出}
    description:
      en: The most characters kept of a call's stdout, stderr and result, each.
      zh: 一次调用的标准输出、标准错误和结果各自最多保留多少字符。
  pythonMaxCodeChars:
    type: integer
    default: 200000
    min: 100
    label: {en: Python code length, zh: Python 代码长度}
    description:
      en: The most characters of code in one call.
      zh: 一次调用最多可含多少字符的代码。
  pythonGraceMs:
    type: integer
    default: 1000
    min: 1
    max: 60000
    label: {en: Python time to exit (ms), zh: Python 退出等待（毫秒）}
    description:
      en: How long Python has to exit before it is killed.
      zh: 强制结束 Python 之前等待它退出多久。
python:
  version: ">=3.10"
  requirements: [sympy==1.14.0, mpmath==1.3.0]
  tool: false

host:
  entry: host/index.ts
  inject: [agents, commands, sandbox, sandboxPolicy, sessionPersistence, sessions, subagents, subprocess, systemPrompt, tools]
client:
  entry: client/index.tsx
  inject: [slots, locale, sessions]

tests:
  a session that does not name it sees nothing of it:
    steps:
      - {user: Prove that odd squares are 1 mod 8., sent: {lacks: [alphasolve_activate, alphasolve_wait]}}
  naming it starts a run on problem.md:
    files: {problem.md: Prove that odd squares are 1 mod 8.}
    steps:
      - {user: Use AlphaSolve on this., sent: alphasolve_activate}
      - {tool: alphasolve_activate, sent: alphasolve_wait}
  a workspace without a problem is refused:
    steps:
      - user: Use AlphaSolve on this.
      - {tool: alphasolve_activate, sent: {has: Write the problem in, lacks: alphasolve_wait}}
