// A port may belong to one project. These are the questions that other parts ask; features/project.ts has the answers.

import type { Agent } from '@deepseek-ai/dsh-agent'
import { workspaceOf } from '../seams/working-directory.ts'
import type { Ledger } from './ledger.ts'
import type { Port } from './port.ts'

export interface Project {
  /** Undefined under `gen verify`, where any workspace stands in for the project. */
  readonly folder: string | undefined
  holds(workspace: string): boolean
  /** Runs `register` for each agent in the project, now and later, and returns the undo. */
  inSessions(port: Port, register: (agent: Agent) => (() => void) | undefined): () => void
}

/** The ledger is the one object that all copies of a port share. */
export const projects = new WeakMap<Ledger, Project>()

/** Whether the port acts in a workspace. */
export function actsIn(port: Port, workspace: string | undefined): boolean {
  return projects.get(port.ledger)?.holds(workspace ?? process.cwd()) ?? true
}

/** Whether the port acts in an agent's session. */
export function actsFor(port: Port, agent: Agent | undefined): boolean {
  return actsIn(port, workspaceOf(agent))
}

/** The port's own project, if it has one. A session may be opened in a folder below it. */
export function ownProject(port: Port): string | undefined {
  return projects.get(port.ledger)?.folder
}

/** The folder that upstream knows as the project. */
export function projectOf(port: Port, agent: Agent | undefined): string {
  return ownProject(port) ?? workspaceOf(agent)
}

/** Whether hooks and servers may run. Those of a project need the real one, which `gen verify` must not touch. */
export function runsPrograms(port: Port): boolean {
  return !projects.has(port.ledger) || ownProject(port) !== undefined
}
