import { showFault } from '../../seams/notices.ts'
import type { Port } from '../port.ts'
import { Refused } from './faults.ts'
import type { Connect } from './link.ts'
import { connectApart, Link } from './link.ts'
import { Account } from './login/account.ts'
import { addCommandFor } from './login/command.ts'
import { Control } from './login/control.ts'
import { addRowFor } from './login/row.ts'
import { SdkClient } from './sdk-client.ts'
import { showInstructions } from './section.ts'
import type { Server } from './server.ts'
import { FAILED_REQUEST } from './shared.ts'
import type { States } from './states.ts'

/** What a server that speaks only SSE answers to a streamable HTTP request. */
const NOT_STREAMABLE = [400, 404, 405]

/** Gives each server its link, in a package where some need a login or SSE, which DSH's client cannot do. */
export function remote(port: Port, servers: Server[], states: States, withDsh: Connect): Link[] {
  const controls = servers.map((server) => {
    const account = server.login && new Account(port, server)
    const link = new Link(port, server, states, connectorFor(server, account, withDsh))
    return new Control(port, link, states, account)
  })
  addCommandFor(port, controls)
  for (const control of controls) {
    if (control.link.server.url) addRowFor(port, control)
    if (control.account) adviseLogin(port, control, control.account)
  }
  return controls.map(({ link }) => link)
}

function connectorFor(server: Server, account: Account | undefined, withDsh: Connect): Connect {
  const withSdk: Connect = (run) => new SdkClient(run, 'streamable', account).start()
  const withSse: Connect = (run) => new SdkClient(run, 'sse', account).start()
  const connect: Connect = async (run) => {
    await account?.load(run.launch)
    if (server.sse === 'only') return withSse(run)
    const streamable = connectApart(run, account?.loggedIn ? withSdk : withDsh)
    try {
      await streamable.connected
    } catch (error) {
      if (server.sse !== 'fallback' || !(error instanceof Refused) || !NOT_STREAMABLE.includes(error.status))
        throw error
      await streamable.fiber.dispose()
      await withSse(run)
    }
  }
  return (run) =>
    connect(run).catch((error: unknown) => {
      throw account && error instanceof Refused && [401, 403].includes(error.status) ? account.needed() : error
    })
}

function adviseLogin(port: Port, control: Control, account: Account): void {
  const { server } = control.link
  // The user of the web app sees no stderr, and will ask the model why a tool is missing.
  const advice = (): string | undefined =>
    control.waitsForLogin ? `Its tools are missing until the user logs in, by typing ${account.command}` : undefined
  showInstructions(port, server, advice, 'login')
  // Many servers list their tools to anyone, and ask for a login only when one is called.
  port.ctx.on('tools/result', ({ name, agent }, result) => {
    if (!agent || account.loggedIn || !name.startsWith(server.prefix) || !result.isError) return
    const { message } = result.error
    if (FAILED_REQUEST.test(message) && message !== 'fetch failed') {
      showFault(port, agent, `MCP server ${server.name} refused a call. If it wants a login, run ${account.command}`)
    }
  })
}
