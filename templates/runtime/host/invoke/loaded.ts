import type { Agent } from '@deepseek-ai/dsh-agent'

const loaded = new WeakMap<Agent, Set<string>>()

/** The names of this package's skills and commands that an agent has loaded. */
export function loadedBy(agent: Agent): Set<string> {
  const names = loaded.get(agent) ?? new Set()
  loaded.set(agent, names)
  return names
}
