import { spawn } from 'node:child_process'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CommandResult } from '@deepseek-ai/dsh-commands'
import { tellUser } from '../../../seams/notices.ts'
import { reasonOf } from '../../ledger.ts'
import type { Port } from '../../port.ts'
import { addCommand } from '../../register.ts'
import { optional } from '../../report.ts'
import { commandNameOf } from './account.ts'
import type { Control } from './control.ts'

const HINT = 'status | login [server] | logout [server] | reconnect [server]'

/** Adds /<port>-mcp. */
export function addCommandFor(port: Port, controls: Control[]): void {
  const name = commandNameOf(port)

  async function run(input: string, agent: Agent): Promise<CommandResult> {
    const [word, named, ...rest] = input.split(/\s+/)
    const verb = word?.toLowerCase() || 'status'
    if (rest.length > 0 || !['status', 'login', 'logout', 'reconnect'].includes(verb)) {
      return { kind: 'error', text: `Usage: /${name} ${HINT}` }
    }
    const takesOne = verb.startsWith('log')
    const candidates = controls.filter(({ account }) => account || !takesOne)
    const chosen = candidates.filter(({ link }) => named === undefined || link.server.name === named)
    const [control] = chosen
    if (!control || (takesOne && chosen.length > 1)) {
      const names = candidates.map(({ link }) => link.server.name).join(', ')
      return {
        kind: 'error',
        text: names ? `Name one of these servers after ${verb}: ${names}` : 'No server takes a login.',
      }
    }
    try {
      if (verb === 'login') return { kind: 'success', text: await logIn(port, control, agent) }
      if (verb === 'logout') return { kind: 'success', text: await control.logOut() }
      if (verb === 'reconnect') await Promise.all(chosen.map(({ link }) => link.start()))
      return { kind: 'success', text: chosen.map(describe).join('\n') }
    } catch (error) {
      return { kind: 'error', text: `The ${verb} of MCP server ${control.link.server.name} failed: ${reasonOf(error)}` }
    }
  }

  optional(port, `/${name} was not added`, ['commands'], (scoped) => {
    addCommand(scoped, { name, description: `Show the MCP servers of ${port.name}, or log in to one`, hint: HINT, run })
  })
}

async function logIn(port: Port, control: Control, agent: Agent): Promise<string> {
  const { page, outcome } = await control.logIn()
  // The session may have ended by then, and the browser shows the outcome too.
  outcome.then((text) => text && tellUser(port, agent, text)).catch(() => {})
  openInBrowser(page)
  return `Log in to MCP server ${control.link.server.name} in your browser. If no page has opened, open this on the machine that runs DSH:\n${page}`
}

function describe({ link, state, account, failure }: Control): string {
  const how = state.state === 'off' ? `off: ${state.reason}` : state.state
  return `${link.server.name}: ${how}${account?.loggedIn ? ' (logged in)' : ''}${failure ? ` (the last login failed: ${failure})` : ''}`
}

/** The answer has the link too, so a machine without a browser is no fault. */
function openInBrowser(page: string): void {
  const openers: Record<string, string[]> = { darwin: ['open'], win32: ['rundll32', 'url.dll,FileProtocolHandler'] }
  const [program = 'xdg-open', ...args] = process.env.BROWSER
    ? [process.env.BROWSER]
    : (openers[process.platform] ?? [])
  spawn(program, [...args, page], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref()
}
